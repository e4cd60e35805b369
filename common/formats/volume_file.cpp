#include "formats/volume_file.hpp"

#include <algorithm>

#include "archive/archive.hpp"
#include "base/text.hpp"
#include "formats/byte_stream.hpp"
#include "formats/dat.hpp"
#include "formats/formats.hpp"
#include "formats/slice_names.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace fs = std::filesystem;
namespace {

/// ".nii" of "brain.nii.gz".
std::string ending_of(const Path& path) {
    return extension_of(extension_of(path) == ".gz" ? path.stem() : path);
}

bool ends_in(const Path& path, std::string_view endings) {
    return std::ranges::count(split(endings), ending_of(path)) > 0;
}

constexpr const char* mrc_endings = ".mrc .mrcs .map .ccp4 .rec .st";

/// What a folder holds, by kind. Hidden files, which every Mac leaves behind, do not count.
struct Contents {
    Contents(const Path& folder, bool with_subfolders) {
        for (fs::recursive_directory_iterator
                 entry(folder, fs::directory_options::skip_permission_denied),
             end;
             entry != end; ++entry) {
            const bool hidden = entry->path().filename().string().starts_with('.');
            if (hidden || !with_subfolders) entry.disable_recursion_pending();
            if (std::error_code broken_link; !hidden && entry->is_regular_file(broken_link))
                add(*entry, entry.depth());
        }
        std::ranges::sort(dicom);
        sort_by_name(volumes);
    }

    std::vector<Path> dicom, volumes;
    std::map<int, std::vector<Path>> pictures_by_depth;
    bool has_real_dicom = false;

private:
    void add(const Path& file, int depth) {
        std::string start;
        try {
            start = read_bytes(file, 132);
        } catch (const Error& error) {
            return notice(std::string("passed over: ") + error.what());
        }
        // Too short to tell, and not text: perhaps a slice that is cut short before its mark.
        const bool stump =
            start.empty() || (start.size() < 132 && start.find('\0') != std::string::npos);
        if (has_dicom_mark(start) || (is_dicom(start) && !ends_in(file, ".tga .raw .dat"))) {
            dicom.push_back(file);
            has_real_dicom = true;
        } else if (is_picture(start) ||
                   ends_in(file, ".png .tif .tiff .jpg .jpeg .bmp .tga .gif .pgm .webp .jp2")) {
            pictures_by_depth[depth].push_back(file);
        } else if (ends_in(file,
                           ".nrrd .nhdr .mha .mhd .nii .hdr .vtk .vti .vtr .npy .mgz .mgh .fld") ||
                   ends_in(file, mrc_endings)) {
            volumes.push_back(file);
        } else if (ends_in(file, ".dcm") || stump) {
            dicom.push_back(file);
        }
    }
};

Volume read_file(const Path& path, const ReadOptions& options);

Volume read_folder(const Path& folder, const ReadOptions& options) {
    const Contents contents(folder, true);
    if (contents.has_real_dicom) return read_dicom(contents.dicom, std::nullopt, options);

    // Subfolders count only if there are no slices above them. One picture is no stack of slices.
    const std::vector<Path>& volumes = contents.volumes;
    for (const auto& [depth, pictures] : contents.pictures_by_depth) {
        const bool is_last = depth == contents.pictures_by_depth.rbegin()->first;
        if (pictures.size() > 1 ||
            (volumes.empty() && (is_last || ends_in(pictures[0], ".tif .tiff"))))
            return read_image_stack(pictures, options);
    }
    if (volumes.empty()) fail("holds no DICOM files, no pictures of slices and no volume file");
    std::vector<std::string> names;
    for (const Path& file : volumes)
        names.push_back(fmt::format("{}: {:.40}", names.size() + 1, file.filename().string()));
    ReadOptions for_file = options;
    if (volumes.size() > 1) for_file.pick.reset();
    const Path& file =
        volumes[volumes.size() == 1
                    ? 0
                    : picked(static_cast<int>(volumes.size()),
                             "volume files (" + first_few(names, 12, "; ") + ")", options)];
    return concerning(file.filename().string(), [&] { return read_file(file, for_file); });
}

/// Unpacks it into a folder that only this user can see. No name in it can lead out of that.
Volume read_archive(const Path& path, const ReadOptions& options) {
    const TemporaryFolder folder;
    const std::string bytes = read_bytes(path);
    std::uint64_t room = std::min<std::uint64_t>(fs::space(folder.path()).available / 2,
                                                 1100 * bytes.size() + (1 << 24));
    for_each_in_archive(bytes, [&](const std::string& name, const ReadEntry& read) {
        Path file = folder.path();
        for (const std::string& part : split(name, "/:")) {
            if (part.starts_with('.') && part != ".") return;
            file /= part;
        }
        if (name.ends_with('/') || archive_stem(name)) return;
        options.progress(0);
        const std::string content = concerning(name.substr(0, 100), [&] { return read(room); });
        room -= content.size();
        fs::create_directories(file.parent_path());
        write_file(file, content);
    });
    return read_folder(folder.path(), options);
}

/// One slice stands for its series, and the index of a CD for all that is on it.
Volume read_dicom_file(const Path& path, const ReadOptions& options) {
    const Path folder = path.has_parent_path() ? path.parent_path() : ".";
    if (lower_case(path.stem().string()) == "dicomdir") return read_folder(folder, options);
    return read_dicom(Contents(folder, false).dicom, folder / path.filename(), options);
}

Volume read_file(const Path& path, const ReadOptions& options) {
    open_file(path);
    if (fs::file_size(path) == 0) fail("is empty");
    if (!options.raw.empty()) return read_raw(path, options);

    // Bare voxels may by chance start like anything, so these two go by their names first.
    const std::string ending = ending_of(path);
    const std::optional<std::string> layout = raw_layout_in_name(path);
    const ReadOptions as_named{layout.value_or(""), options.pick, options.progress};
    if (ending == ".raw" && layout) return read_raw(path, as_named);
    const std::string start = ending == ".dat" ? read_bytes(path, 4096) : first_bytes(path, 4096);
    // DICOM's mark follows 128 bytes that may hold anything, another format's mark included.
    if (has_dicom_mark(start) && !is_gzip(path) && ending != ".raw")
        return read_dicom_file(path, options);
    const std::string text = trim(lower_case(without_byte_order_mark(start)));
    const auto says = [&](const char* word) { return text.find(word) != std::string::npos; };
    if (says("objectfilename")) return read_text_dat(path, options);
    if (ending == ".dat") {
        picked(1, "volume", options);
        return read_dat(path);
    }

    if (start.starts_with("PK\3\4") || archive_stem(path.filename().string()))
        return read_archive(path, options);
    if (ending == ".mgz" || ending == ".mgh") return read_freesurfer(path, options);
    if (is_mrc(start) && ending != ".raw") return read_mrc(path, options);
    if (is_nifti(start) && !ends_in(path, mrc_endings)) return read_nifti(path, options);
    if (ends_in(path, mrc_endings)) return read_mrc(path, options);
    if (is_gzip(path))
        fail("is a gzip file that holds no NIfTI, MRC or FreeSurfer volume; unzip it first");
    if (text.starts_with("nrrd000")) return read_nrrd(path, options);
    if (text.starts_with("# vtk")) return read_vtk(path, options);
    if (text.starts_with("# avs")) return read_avs_field(path, options);
    if (start.starts_with("\x93NUMPY")) return read_numpy(path, options);
    if (is_picture(start) || ending == ".tga") return read_image_stack({path}, options);
    if (is_dicom(start) && ending != ".raw") return read_dicom_file(path, options);
    if (says("<vtkfile")) return read_vtk_xml(path, options);
    if (says("ndims") || ending == ".mha" || ending == ".mhd") return read_metaimage(path, options);
    if (layout) return read_raw(path, as_named);

    if (ending == ".img") fail("is the voxels of a pair of files; open the .hdr file beside it");
    if (ending == ".raw")
        fail("has no header; give its sizes and type, as in --raw 256x256x128,uint16");
    if (start.size() < 8) fail("is cut short");
    fail("is not a volume in any format that voxlab can read; for bare voxels, use --raw");
}

}  // namespace

Volume read_volume(const Path& path, const ReadOptions& options) {
    return concerning(path.string(), [&] {
        try {
            return fs::is_directory(path) ? read_folder(path, options) : read_file(path, options);
        } catch (const std::bad_alloc&) {
            fail("does not fit in memory");
        } catch (const fs::filesystem_error& error) {
            fail("cannot be read ({})", error.code().message());
        }
    });
}

}  // namespace voxlab
