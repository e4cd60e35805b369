# To which `voxlab view` hands over.
voxlab_program(voxlab_view . USES probe renderers scene_file PRIVATE ${VOXLAB_IMGUI})
