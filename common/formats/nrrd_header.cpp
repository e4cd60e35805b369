#include "formats/nrrd_header.hpp"

#include "base/text.hpp"
#include "formats/text_header.hpp"

namespace voxlab {
namespace {

bool is_list(const std::string& data_file) {
    const std::vector<std::string> words = split(data_file);
    return !words.empty() && words.size() <= 2 && words[0] == "LIST";
}

}  // namespace

const std::string& NrrdHeader::operator[](const std::string& name) const {
    if (!has(name)) fail("its NRRD header has no '{}' field", name);
    return fields.at(name);
}

std::vector<std::string> NrrdHeader::data_files() const {
    if (!has("datafile")) return {};
    const std::string& text = fields.at("datafile");
    if (is_list(text)) {
        if (listed_files.empty()) fail("no file names follow 'data file: LIST'");
        return listed_files;
    }
    return numbered_files(text);
}

NrrdHeader read_nrrd_header(const Path& path) {
    HeaderLines lines(path);
    NrrdHeader header;
    for (int number = 1; !lines.at_end(); ++number) {
        const std::string line = lines.next();
        header.length = lines.offset();
        if (number == 1 || line.starts_with('#')) continue;

        // A blank line ends the header, unless no data can follow it: then it is only untidy.
        const bool detached = header.has("datafile") || extension_of(path) == ".nhdr";
        if (line.empty() && !detached) break;
        if (line.empty()) continue;

        const std::size_t colon = line.find(':');
        if (header.has("datafile") && is_list(header["datafile"])) {
            header.listed_files.push_back(line);
        } else if (colon == std::string::npos) {
            fail("line {} of its NRRD header is not 'field: value'", number);
        } else if (line.compare(colon, 2, ":=") != 0) {  // `key:=value` is a free-form note
            const std::string name = join(split(lower_case(line.substr(0, colon))), "");
            header.fields[name] = trim(line.substr(colon + 1));
        }
    }
    return header;
}

}  // namespace voxlab
