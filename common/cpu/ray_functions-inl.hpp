// What a packet's rays make of their samples (lessons 14, 15 and 23).

/// The colour gathered so far, premultiplied, and how much of what lies behind still shows.
struct Gathered {
    Vectors color;
    Floats showing;

    static HWY_INLINE Gathered nothing() { return {all(glm::vec3(0)), all(1)}; }

    HWY_INLINE void add(const Samples& behind) {
        color = color + (showing - showing * behind.transparency) * behind.color;
        showing = showing * behind.transparency;
    }
};

/// As refine_crossing.
inline Floats refine_crossing(const Rays& rays, Floats front, Floats back, Floats value) {
    Floats at_front = rays.value_at(front), at_back = rays.value_at(back);
    for (int halving = 0; halving < 4; ++halving) {
        const Floats middle = (front + back) * all(0.5f), there = rays.value_at(middle);
        const Mask passed = Xor(there >= value, at_front >= value);
        front = IfThenElse(passed, front, middle);
        at_front = IfThenElse(passed, at_front, there);
        back = IfThenElse(passed, middle, back);
        at_back = IfThenElse(passed, there, at_back);
    }
    return mix(front, back,
               IfThenZeroElse(at_back == at_front, (value - at_front) / (at_back - at_front)));
}

/// The isosurfaces that a packet meets.
struct Surfaces {
    const World& world;
    const Rays& rays;
    const Shading& shading;

    HWY_NOINLINE void add(Gathered& gathered, const Isosurface& surface, Floats t, Mask hit) const {
        Samples samples;
        samples.place(rays, IfThenElseZero(hit, Min(Max(t, all(0)), rays.length)));
        samples.color = all(glm::vec3(surface.color));
        samples.opacity = IfThenElseZero(hit, all(surface.color.a));
        samples.transparency = all(1) - samples.opacity;
        shading.shade({&samples, 1}, gathered.showing);
        gathered.add(samples);
    }

    /// A cut closes each one that it goes through, the innermost in front.
    HWY_NOINLINE Gathered at_cut() const {
        Gathered gathered = Gathered::nothing();
        for (auto i = std::ssize(world.surfaces) - 1; i >= 0; --i) {
            const Mask inside =
                And(shading.is_cut(), rays.value_at(all(0)) >= all(world.surfaces[i].value));
            if (any(inside)) add(gathered, world.surfaces[i], all(0), inside);
        }
        return gathered;
    }

    /// Rays whose values rise meet them in the list's order, and the others in reverse.
    HWY_NOINLINE Gathered crossed(Gathered gathered, const Samples& samples) const {
        const Floats near = samples.front, far = samples.back;
        const Floats front = rays.value_at(near), back = rays.value_at(far);
        const auto count = std::ssize(world.surfaces);
        for (int i = 0; i < 2 * count; ++i) {
            const Isosurface& surface = world.surfaces[i < count ? i : 2 * count - 1 - i];
            const Mask hit = And(And(samples.active, i < count ? front < back : front > back),
                                 crosses(surface, front, back));
            if (!any(hit)) continue;
            add(gathered, surface,
                world.scene.refine ? refine_crossing(rays, near, far, all(surface.value))
                                   : samples.t,
                hit);
        }
        return gathered;
    }
};

HWY_NOINLINE Vectors composite(const World& world, const Rays& rays, Floats offset) {
    const Scene& scene = world.scene;
    const Shading shading(world, rays);
    const Surfaces surfaces{world, rays, shading};
    Gathered gathered = scene.cut_faces ? surfaces.at_cut() : Gathered::nothing();

    for (March march(world, rays, scene.step, offset);
         march.next(gathered.showing > all(too_faint));) {
        const bool shows = scene.mode == Mode::composite && classify(world, rays, march.run);
        march.may_leap = !shows || !any(march.run.back().opacity > all(0));
        if (shows) shading.shade(march.run, gathered.showing);
        for (const Samples& samples : march.run) {
            if (!world.surfaces.empty()) gathered = surfaces.crossed(gathered, samples);
            if (shows) gathered.add(samples);
        }
    }
    return gathered.color + gathered.showing * all(scene.background);
}

/// A few samples from all along each ray give a first guess, below which blocks can be skipped.
HWY_INLINE Floats guess_maximum(const World& world, const Rays& rays, Floats offset,
                                Floats highest) {
    const Floats step = all(world.scene.step_length());
    for (Floats index = all(0); any(index * step < rays.length); index = index + all(16)) {
        const Floats front = index * step, back = Min((index + all(1)) * step, rays.length);
        Cells cells;
        cells.locate(rays.volume, rays.position_at(Min(mix(front, back, offset), rays.length)));
        highest = IfThenElse(front < rays.length, Max(highest, value_in(cells)), highest);
    }
    return highest;
}

/// The three grey modes.
HWY_NOINLINE Vectors project(const World& world, const Rays& rays, Floats offset) {
    const Scene& scene = world.scene;
    const bool seeks = scene.mode == Mode::distance;
    Floats highest = all(std::numeric_limits<float>::lowest()), mean = all(0), hit = all(-1);
    const Floats per_thickness = all(world.unit) / Max(rays.length, all(1e-30f));
    if (scene.mode == Mode::mip) highest = guess_maximum(world, rays, offset, highest);
    March march(world, rays, scene.step, offset);
    march.may_leap = scene.mode != Mode::average;
    while (march.next(hit < all(0), highest)) {
        for (Samples& samples : march.run) samples.value = value_in(samples.cells);
        for (const Samples& samples : march.run) {
            highest = IfThenElse(samples.active, Max(highest, samples.value), highest);
            mean = mean + samples.value * (samples.thickness * per_thickness);
            if (!seeks) continue;
            const Mask found = And(samples.active, samples.value >= all(scene.threshold));
            hit = IfThenElse(And(found, hit < all(0)), samples.t, hit);
        }
    }
    const Floats grey =
        seeks
            ? all(1) - fraction(scene.depth_range(), rays.entry + hit)
            : clamp(fraction(scene.window.of(scene.mode), scene.mode == Mode::mip ? highest : mean),
                    0, 1);
    return choose(seeks ? hit >= all(0) : rays.length > all(0), {grey, grey, grey},
                  all(scene.background));
}
