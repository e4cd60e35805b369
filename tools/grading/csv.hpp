// A table as spreadsheets save it, and as they can open it again.
#pragma once

#include <string>
#include <vector>

namespace voxlab {

struct Csv {
    std::vector<std::vector<std::string>> rows;

    // How the file was written, so that it is written that way again.
    char separator = ',';
    bool has_byte_order_mark = false;
};

/// Takes commas, semicolons or tabs, whichever the first line with any has most of.
Csv parse_csv(const std::string& bytes);
std::string csv_bytes(const Csv& table);

/// A spreadsheet would run a cell that starts like a formula. An apostrophe makes it text.
std::string as_text_cell(const std::string& text);
std::string from_text_cell(const std::string& cell);

}  // namespace voxlab
