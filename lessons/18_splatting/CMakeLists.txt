voxlab_lesson(USES volume_app splatting)
