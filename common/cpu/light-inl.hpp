// Shadows, Phong lighting and cut faces (lessons 16, 24 and 27).

/// A ray ends once all that lies behind is worth half a grey level.
constexpr float too_faint = 1 - nearly_opaque;

HWY_INLINE Mask crosses(const Isosurface& surface, Floats front, Floats back) {
    return Xor(front >= all(surface.value), back >= all(surface.value));
}

/// As LightReaching: from 1 in full light to 0 in full shadow.
HWY_NOINLINE Floats cast_towards_light(const World& world, const Vectors& place, Mask wanted) {
    const Scene& scene = world.scene;
    const Vectors to_light = all(scene.light.position) - place;
    const Rays rays(world, place, normalize(to_light), all(scene.shadow_offset()),
                    length(to_light));
    Floats light = all(1);
    for (March march(world, rays, scene.shadow_step, all(0.5f));
         march.next(And(wanted, light > all(too_faint)));) {
        const bool shows = scene.mode == Mode::composite && classify(world, rays, march.run);
        for (const Samples& samples : march.run) {
            if (shows) light = light * samples.transparency;
            if (world.surfaces.empty()) continue;
            const Floats front = rays.value_at(samples.front), back = rays.value_at(samples.back);
            for (const Isosurface& surface : world.surfaces) {
                light = IfThenElse(And(samples.active, crosses(surface, front, back)),
                                   light * all(1 - surface.color.a), light);
            }
        }
    }
    return light;
}

HWY_NOINLINE Floats light_reaching(const World& world, const Vectors& place, Mask wanted) {
    if (world.light_volume == nullptr) return cast_towards_light(world, place, wanted);
    return sample_at(*world.light_volume, transform_point(world.to_light_cells, place));
}

/// The two cosines of phong(): N·L, and R·V before it is raised to the shininess.
struct Cosines {
    Floats facing, mirrored;
};

HWY_INLINE Cosines cosines(const Vectors& gradient, const Vectors& to_light,
                           const Vectors& to_eye) {
    const Floats squared = dot(gradient, gradient);
    const Mask is_surface = squared > all(1e-36f);
    const Floats per_steepness = inverse_root(squared);
    const Floats facing = dot(gradient, to_light) * per_steepness;
    const Floats mirrored =
        (facing + facing) * dot(gradient, to_eye) * per_steepness - dot(to_light, to_eye);
    return {IfThenElse(is_surface, Abs(facing), all(1)), IfThenElseZero(is_surface, mirrored)};
}

/// Lights the samples of one packet.
class Shading {
public:
    HWY_INLINE Shading(const World& world, const Rays& rays) : world_(world), rays_(rays) {
        if (world.scene.cut_faces) find_cut_faces();
    }

    /// Lights the colours of a run, as far as any ray can see if `showing` of its start does.
    HWY_NOINLINE void shade(std::span<Samples> run, Floats showing) const {
        if (!world_.scene.lighting.enabled && world_.scene.shadows == Shadows::off) return;
        std::array<Samples*, longest_run> seen;
        int count = 0;
        for (Samples& samples : run) {
            seen[count] = &samples;
            count += any(And(samples.opacity > all(0), showing > all(too_faint))) ? 1 : 0;
            showing = showing * samples.transparency;
        }
        std::array<Floats, longest_run> light;
        for (int i = 0; i < count; ++i) light[i] = light_at(*seen[i]);
        const Lighting lighting = world_.scene.lighting;
        if (!lighting.enabled) {
            for (int i = 0; i < count; ++i)
                seen[i]->color = mix(light[i], all(1), all(lighting.ambient)) * seen[i]->color;
            return;
        }

        std::array<Cosines, longest_run> angles;
        for (int i = 0; i < count; ++i) seen[i]->find_gradient(world_);
        for (int i = 0; i < count; ++i)
            angles[i] = cosines(seen[i]->gradient, to_light(seen[i]->t), to_eye_);
        for (int i = 0; i < count; ++i) {
            Floats diffuse = angles[i].facing;
            Floats specular = power(angles[i].mirrored, all(lighting.shininess));
            if (world_.scene.cut_faces) flatten_near_cut(seen[i]->t, diffuse, specular);
            const Floats highlight = all(lighting.specular) * light[i] * specular;
            seen[i]->color = (all(lighting.ambient) + all(lighting.diffuse) * light[i] * diffuse) *
                                 seen[i]->color +
                             Vectors{highlight, highlight, highlight};
        }
    }

    HWY_INLINE Mask is_cut() const { return dot(cut_normal_, cut_normal_) > all(0); }

private:
    HWY_INLINE Floats light_at(const Samples& samples) const {
        if (world_.scene.shadows == Shadows::off) return all(1);
        return light_reaching(world_, rays_.place_at(samples.t), samples.opacity > all(0));
    }

    HWY_INLINE Vectors to_light(Floats t) const {
        return light_has_place_ ? normalize(all(world_.scene.light.position) - rays_.place_at(t))
                                : to_eye_;
    }

    /// Fades from the gradient's reflections to the face's, by CutFace::weight.
    HWY_INLINE void flatten_near_cut(Floats t, Floats& diffuse, Floats& specular) const {
        const Floats depth = t * Abs(dot(cut_normal_, to_eye_)) * all(1 / world_.unit);
        const Floats near = IfThenElseZero(is_cut(), clamp(fraction({4, 2}, depth), 0, 1));
        const Floats weight = near * near * (all(3) - near - near);
        const Cosines flat = cosines(cut_normal_, to_light(t), to_eye_);
        diffuse = mix(diffuse, flat.facing, weight);
        specular =
            mix(specular, power(flat.mirrored, all(world_.scene.lighting.shininess)), weight);
    }

    HWY_NOINLINE void find_cut_faces() {
        EachLane x, y, z;
        for (int lane = 0; lane < lanes; ++lane) {
            const glm::vec3 normal =
                CutFace(world_.scene, {world_.scene, rays_.ray(lane)}).normal();
            x.at[lane] = normal.x;
            y.at[lane] = normal.y;
            z.at[lane] = normal.z;
        }
        cut_normal_ = {x.together(), y.together(), z.together()};
    }

    const World& world_;
    const Rays& rays_;
    const bool light_has_place_ = world_.scene.light_has_place();
    const Vectors to_eye_ = all(-1) * rays_.direction;
    Vectors cut_normal_ = all(glm::vec3(0));
};
