#include "base/text.hpp"
#include "image/image_file.hpp"
#include "support/askew.hpp"
#include "support/lessons.hpp"
#include "support/panes.hpp"

using namespace voxlab;

namespace {

/// A picture, and the numbers in "took N of M samples".
struct Counted {
    Image picture;
    long taken = 0;
    long segments = 0;
};

Counted run_with(Arguments arguments, const Arguments& techniques) {
    const TemporaryFolder folder;
    arguments.insert(arguments.end(),
                     {"view=picture", "termination=off", "proxy=off", "skipping=off"});
    for (const std::string& technique : techniques) arguments.push_back(technique + "=on");
    arguments.insert(arguments.end(), {"--screenshot", (folder / "a.png").string()});
    const ProgramResult result = run_program(lesson_command("28", arguments));
    INFO(result.errors);
    REQUIRE(result.status == 0);
    const std::vector<std::string> words = split(result.output);
    return {load_png(folder / "a.png"), parse_number<long>(words.at(1)),
            parse_number<long>(words.at(3))};
}

float largest_difference(const Image& first, const Image& second) {
    float largest = 0;
    for (const glm::vec3& pixel : difference(first, second)) {
        largest = std::max({largest, pixel.r, pixel.g, pixel.b});
    }
    return largest;
}

/// The middle rows of `count` square panes that stand over the heat map's scale.
std::vector<Image> panes_over_scale(Arguments arguments, int count) {
    constexpr int side = 174;  // The scale has 13% of the 200 rows.
    arguments.insert(arguments.end(), {"--size", fmt::format("{}x200", count * side)});
    const Image picture = lesson_picture("28", arguments);
    std::vector<Image> panes;
    for (int i = 0; i < count; ++i) panes.push_back(cut_out(picture, {i * side, 64}, {side, 96}));
    return panes;
}

}  // namespace

TEST_CASE("28: the chapter is up to date") {
    check_chapter("28");
}

TEST_CASE("28: with every technique on, every mode agrees with the reference") {
    const std::string keys =
        GENERATE(R"("lighting": true, "jitter": true, "preintegration": true, "step": 1.7)",
                 R"("clip": [{"sphere": {"center": [3, 0, 0], "radius": 15}}])", R"("mode": "mip")",
                 R"("mode": "average")", R"("mode": "distance", "threshold": 60)",
                 R"("mode": "isosurface", "threshold": 60, "lighting": true)");
    INFO(keys);
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer, keys});
    CHECK(agreement_with_reference("28", file) > 40);
}

TEST_CASE("28: skipping and the proxy change no picture, from outside or inside") {
    const int seed = GENERATE(range(0, 12));
    INFO("seed " << seed);
    const float distances[] = {70, 14, 4};
    const SceneFile file = askew_scene(seed, distances[seed % 3], {R"("step": 1.3)"});
    const Counted plain = run_with({file.path()}, {});
    const Counted quick = run_with({file.path(), "proxy.side=4"}, {"proxy", "skipping"});
    CHECK(largest_difference(quick.picture, plain.picture) < 2 * rounding);
    CHECK(quick.taken < plain.taken);
}

TEST_CASE("28: on the head each technique saves samples, and none changes the picture") {
    const Arguments head{"head", "--size", "120x120"};
    const Counted plain = run_with(head, {});
    CHECK(plain.taken == plain.segments);
    const Counted all = run_with(head, {"termination", "proxy", "skipping"});
    CHECK(all.taken < plain.taken / 5);
    CHECK(largest_difference(all.picture, plain.picture) < 2 * rounding);
    for (const char* technique : {"termination", "proxy", "skipping"}) {
        INFO(technique);
        const Counted one = run_with(head, {technique});
        CHECK(one.taken < plain.taken * 3 / 4);
        CHECK(one.taken > all.taken);
        CHECK(largest_difference(one.picture, plain.picture) < 2 * rounding);
    }
}

TEST_CASE("28: the count is that of a slab worked by hand, in one pass or in several") {
    const SceneFile file(uniform_volume({7, 400, 5}, 1),
                         {R"("size": [3, 2], "transfer": [[0, 1, 1, 1, 0.5]])",
                          R"("camera": {"eye": [0, -500, 0], "height": 2})"});
    CHECK(run_with({file.path(), "step=0.7"}, {}).taken == 6 * 572);
    CHECK(run_with({file.path(), "step=0.013"}, {}).taken == 6 * 30'770);
    // Nine halvings are the first to leave less than 0.002.
    CHECK(run_with({file.path(), "step=1"}, {"termination"}).taken == 6 * 9);

    const Counted empty = run_with({file.path(), "transfer=[[0,1,1,1,0]]"}, {"proxy"});
    CHECK(empty.taken == 0);
    CHECK(empty.picture == Image({3, 2}));
}

TEST_CASE("28: only segments that are counted from the box keep the picture") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer, R"("step": 3)"});
    const float aligned = agreement_with_reference("28", file, {"--plain", "proxy.side=4"});
    const float misaligned =
        agreement_with_reference("28", file, {"proxy.aligned=off", "proxy.side=4"});
    CHECK(aligned > 50);
    CHECK(misaligned < aligned - 5);
    CHECK(misaligned > 30);  // The samples have only moved.
    CHECK(agreement_with_reference("28", file, {"proxy.aligned=off", "proxy=off"}) > 50);
}

TEST_CASE("28: a ray's heat is the root of its share of the longest ray's samples") {
    const SceneFile file(uniform_volume({7, 400, 5}, 1),
                         {R"("step": 1, "transfer": [[0, 1, 1, 1, 0.5]])",
                          R"("camera": {"eye": [0, -500, 0], "height": 2})"});
    const auto heat = [&](const char* change) {
        return mean_color(panes_over_scale({file.path(), "view=heat", change}, 2)[1]);
    };
    CHECK(heat("termination=off") == near(glm::vec3(1), 0.01f));
    CHECK(heat("transfer=[[0,1,1,1,0]]") == glm::vec3(0));
    const float past_blue = (glm::sqrt(9 / 401.0f) - 0.12f) / (0.3f - 0.12f);
    CHECK(
        heat("termination=on") ==
        near(glm::mix(glm::vec3(0.12f, 0.07f, 0.38f), {0.52f, 0.12f, 0.52f}, past_blue), rounding));
}

TEST_CASE("28: the four heat maps add one technique each, and none is hotter than the last") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer, R"("step": 1)"});
    const std::vector<Image> stages = panes_over_scale({file.path(), "view=techniques"}, 4);
    Arguments arguments{file.path(), "view=heat", "termination=off", "proxy=off", "skipping=off"};
    const char* added[] = {"termination=off", "termination=on", "proxy=on", "skipping=on"};
    for (int i = 0; i < 4; ++i) {
        INFO(added[i]);
        arguments.emplace_back(added[i]);
        CHECK(psnr(stages[i], panes_over_scale(arguments, 2)[1]) > 55);
        if (i > 0) CHECK(mean_color(stages[i]).r <= mean_color(stages[i - 1]).r);
        if (i > 1) CHECK(mean_color(stages[i]).r < mean_color(stages[i - 1]).r);
    }
}

TEST_CASE("28: the proxy covers all that shows, and smaller blocks fit more tightly") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer});
    const auto area = [&](const char* side) {
        const std::vector<Image> panes = panes_of("28", {file.path(), "view=proxy", side}, 2);
        CHECK(psnr(panes[0], reference_pane(file.load())) > 45);
        CHECK(std::ranges::equal(panes[0], panes[1], [](glm::vec3 shown, glm::vec3 proxy) {
            return shown == glm::vec3(0) || proxy != glm::vec3(0);
        }));
        return std::ranges::count_if(panes[1],
                                     [](glm::vec3 pixel) { return pixel != glm::vec3(0); });
    };
    CHECK(area("proxy.side=4") < area("proxy.side=16"));
    CHECK(run_with({file.path(), "proxy.side=4"}, {"proxy"}).taken <
          run_with({file.path(), "proxy.side=16"}, {"proxy"}).taken);
}
