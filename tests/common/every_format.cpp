// One lopsided phantom, written in every format and orientation, must give one picture.
#include <algorithm>

#include "base/text.hpp"
#include "image/image_file.hpp"
#include "rays/reference.hpp"
#include "support/slice_files.hpp"
#include "support/volume_files.hpp"
#include "support/volumes.hpp"

using namespace voxlab;

namespace {

/// In whole numbers, which every format can hold.
Volume phantom_on(const Grid& grid) {
    static const Volume smooth = lopsided_volume();
    return make_volume(grid, [&](glm::ivec3 voxel) { return glm::round(smooth.at(voxel)); });
}

/// The same voxels in the same places, with axis i of the file along `order[i]` of the world, and
/// running backwards if bit i of `flips` is set.
Volume restacked(const Volume& upright, std::array<int, 3> order, int flips) {
    const Grid& old = upright.grid();
    const auto same_place = [&](glm::ivec3 voxel) {
        glm::ivec3 there;
        for (int i = 0; i < 3; ++i)
            there[order[i]] = (flips >> i & 1) != 0 ? old.size[order[i]] - 1 - voxel[i] : voxel[i];
        return there;
    };
    Grid grid{.origin = old.to_world(same_place({0, 0, 0}))};
    for (int i = 0; i < 3; ++i) {
        grid.size[i] = old.size[order[i]];
        grid.spacing[i] = old.spacing[order[i]];
        grid.axes[i] = old.axes[order[i]] * ((flips >> i & 1) != 0 ? -1.0f : 1.0f);
    }
    return make_volume(grid, [&](glm::ivec3 voxel) { return upright.at(same_place(voxel)); });
}

Image picture_of(Volume volume) {
    return render_reference(scene_of(
        std::move(volume),
        {"size=[32,24]", "lighting=true", R"(camera={"eye": [70, -80, 50], "target": [0, 0, 0]})",
         "transfer=[[20, 0, 0, 1, 0], [160, 0, 1, 0, 0.2], [250, 1, 0, 0, 0.5]]"}));
}

}  // namespace

TEST_CASE("every format that holds an orientation gives the same picture in all 48") {
    const Volume upright = phantom_on(lopsided_volume().grid());
    const Image expected = picture_of(upright);
    REQUIRE(psnr(expected, Image(expected.size())) < 30);
    std::array order{0, 1, 2};
    do {
        for (int flips = 0; flips < 8; ++flips) {
            const Volume stored = restacked(upright, order, flips);
            const Files files;
            write_volume(stored, files / "a.nrrd");
            write_volume(stored, files / "a.mha");
#ifdef VOXLAB_HAS_NIFTI
            write_volume(stored, files / "a.nii.gz");
#endif
            std::filesystem::create_directory(files / "dicom");
            for (int z = 0; z < stored.size().z; ++z) {
                write_file(files / "dicom" / std::to_string(z),
                           dicom_bytes(stored.size(), slice_of(stored, z),
                                       dicom_placement(stored.grid(), z)));
            }
            for (const Path& file : files_in(files.path())) {
                INFO(file << " with axes " << order[0] << order[1] << order[2] << " and flips "
                          << flips);
                CHECK(psnr(picture_of(read_volume(file)), expected) > 60);
            }
        }
    } while (std::ranges::next_permutation(order).found);
}

TEST_CASE("every format that holds none gives the same picture too") {
    const Volume phantom = phantom_on({lopsided_volume().size()});
    const Files files;
    std::string voxels;
    for (const float value : values_of(phantom))
        voxels += bytes_of(static_cast<std::uint8_t>(value));
    write_volume(phantom, files / "a.vtk");
    write_volume(phantom, files / "a.dat");
    write_file(files / "a_37x29x23_uint8.raw", voxels);
    write_file(files / "b.dat",
               "ObjectFileName: a_37x29x23_uint8.raw\nResolution: 37 29 23\nFormat: UCHAR");
    write_file(files / "a.fld",
               "# AVS\nndim=3\ndim1=37\ndim2=29\ndim3=23\ndata=byte\nfield=uniform\n\f\f" + voxels);
#ifdef VOXLAB_HAS_TIFF
    write_file(files / "a.tif", tiff_bytes(phantom, "a phantom"));
#endif
    std::filesystem::create_directory(files / "png");
    for (int z = 0; z < phantom.size().z; ++z) {
        Image slice(glm::ivec2(phantom.size()));
        for (int y = 0; y < slice.size().y; ++y) {  // A file's first row is the picture's top one.
            for (int x = 0; x < slice.size().x; ++x)
                slice.at(x, y) = glm::vec3(phantom.at({x, slice.size().y - 1 - y, z}) / 255);
        }
        save_image(slice, files / "png" / fmt::format("{}.png", z));
    }
    const Image expected = picture_of(phantom);
    REQUIRE(psnr(expected, Image(expected.size())) < 30);
    for (const Path& file : files_in(files.path())) {
        INFO(file);
        CHECK(psnr(picture_of(read_volume(file)), expected) > 60);
    }
}
