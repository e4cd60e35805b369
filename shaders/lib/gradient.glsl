// The volume's gradient, in world directions and data units per world unit, at a position in
// texture coordinates.
#include "lib/magnitude.glsl"

#ifndef GRADIENTS_ON_THE_FLY

uniform sampler3D gradients;  // one for each voxel, worked out beforehand (lesson 21)
uniform float gradient_scale;

vec3 gradient_at(vec3 position) {
    vec3 size = vec3(textureSize(gradients, 0));  // with a border of one texel all round
    return textureLod(gradients, (position * (size - 2.0) + 1.0) / size, 0.0).xyz * gradient_scale;
}

#else
#include "lib/ray.glsl"
#include "lib/volume.glsl"

// Central differences, as in lesson 16.
vec3 gradient_at(vec3 p) {
    vec3 size = vec3(textureSize(volume, 0));
    vec4 voxel = vec4(1.0 / size, 0.0);
    vec3 rise = vec3(value_at(p + voxel.xww) - value_at(p - voxel.xww),
                     value_at(p + voxel.wyw) - value_at(p - voxel.wyw),
                     value_at(p + voxel.wwz) - value_at(p - voxel.wwz));
    return transpose(mat3(world_to_texture)) * (rise / 2.0 * size);
}

#endif
