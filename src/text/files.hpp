// Whole files in and out, with errors that name the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace whywrong {

/// Throws Refusal if `path` is missing, unreadable or a folder.
std::ifstream open_file(const std::filesystem::path& path);

/// As open_file, and also refuses a file of more than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes = 32U << 20U);

/// Writes all of `content` or, throwing NoVerdict, leaves `path` as it was.
void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace whywrong
