voxlab_lesson(USES app fixed_pipeline)
