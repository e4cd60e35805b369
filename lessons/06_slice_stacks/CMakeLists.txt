voxlab_lesson(USES volume_app fixed_pipeline)
