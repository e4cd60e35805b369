// Moving the light round the volume.
#pragma once

#include "scene/scene.hpp"
#include "settings/settings.hpp"

/// Declares `light_azimuth` and `light_elevation`.
void add_light_angles(voxlab::Settings& settings, voxlab::Scene& scene);

void carry_light_round(voxlab::Scene& scene, float degrees);
