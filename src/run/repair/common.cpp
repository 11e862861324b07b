// Repairs and questions that are the same in every language.
#include <utility>

#include "run/repair/repairs.hpp"
#include "text/decode.hpp"

namespace whywrong::run {
namespace {

std::string with_unix_line_breaks(std::string_view text) {
  std::string converted;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r') {
      converted += text[at];
    } else if (!text.substr(at).starts_with("\r\n") && !text.substr(at).starts_with("\r\r\n")) {
      converted += '\n';
    }
  }
  return converted;
}

/// Keeps what is UTF-8 or CP949 line by line, as in a file that two editors have saved.
std::string decode_mixed(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    bytes.remove_prefix(line.size());
    const Decoded decoded = to_utf8(line);
    for (const char byte : decoded.text) {
      text += decoded.encoding == Encoding::unknown && (byte & 0x80) != 0 ? '?' : byte;
    }
  }
  return text;
}

Text name_of(Encoding encoding) {
  if (encoding == Encoding::utf8_with_bom) return say("UTF-8 with a BOM", "BOM이 붙은 UTF-8");
  if (encoding == Encoding::cp949) return say("CP949", "CP949");
  if (encoding == Encoding::unknown) return say("an unknown encoding", "알 수 없는 인코딩");
  return say("UTF-16", "UTF-16");
}

}  // namespace

SavedText decode_source(std::string_view bytes) {
  Decoded decoded = to_utf8(bytes);
  if (decoded.encoding == Encoding::unknown) decoded.text = decode_mixed(decoded.text);
  SavedText saved{.text = with_unix_line_breaks(decoded.text)};
  if (decoded.encoding != Encoding::utf8) {
    saved.repairs.push_back(
        {"encoding", say("converted the file from {} to plain UTF-8",
                         "{} 파일을 일반 UTF-8로 변환했습니다", name_of(decoded.encoding))});
  }
  return saved;
}

void repair_odd_spaces(Draft& draft) {
  if (draft.syntax() == Syntax::javascript) return;  // It takes them as spaces.
  for (std::size_t index = 0; index < draft.all().end; ++index) {
    if (draft[index].kind != TokenKind::odd_space) continue;
    draft.replace(index, draft.at(index, "\u200B|\uFEFF") ? "" : " ");
  }
  draft.commit({"odd-spaces", say("replaced invisible characters, as pasted from a web page",
                                  "웹 페이지에서 복사할 때 섞인 특수 공백 문자를 바꿨습니다")});
}

Repair input_file_repair() {
  return {"input-file",
          say("read standard input in place of a file", "파일 대신 표준 입력을 읽도록 바꿨습니다")};
}

Repair output_file_repair() {
  return {"output-file", say("wrote to standard output in place of a file",
                             "파일 대신 표준 출력에 쓰도록 바꿨습니다")};
}

bool is_guarded(const Draft& draft, std::size_t index) {
  const auto is_guard = [&](Span condition) {
    return draft.mentions(condition,
                          "exists|existsSync|isfile|isFile|is_file|canRead|access|fopen") ||
           draft.quotes(condition, "ONLINE_JUDGE") || draft.quotes(condition, "BOJ");
  };
  const auto column = [&](std::size_t token) {
    const auto offset = static_cast<std::size_t>(draft[token].text.data() - draft.text().data());
    return offset - draft.text().rfind('\n', offset);
  };

  for (const std::size_t keyword : draft.find("if")) {
    Span condition = draft.brackets(keyword + 1);
    std::size_t end = condition.end;
    if (draft.syntax() == Syntax::python) {
      end = condition.end = draft.rest_of_statement(keyword + 1).end;
      while (end < draft.all().end && column(end) > column(keyword)) ++end;
    } else {
      end = draft.at(end, "{") ? draft.brackets(end).end : draft.rest_of_statement(end).end;
    }
    const std::size_t begin = draft.syntax() == Syntax::python ? keyword : condition.end;
    if (begin <= index && index < end && is_guard(condition)) return true;
  }
  return false;
}

bool is_own_file(const Draft& draft, Span path) {
  const Span value = draft.value_of(path);
  const bool descriptor = (value.size() == 1 && draft[value.begin].kind == TokenKind::number) ||
                          draft.mentions(value, "FileDescriptor|fileno|fd|NULL|nullptr");
  const bool device = value.size() == 1 && draft[value.begin].text.find("/dev/") == 1;
  const bool own_source =
      value.size() == 1 && draft.at(value.begin, "__FILE__|__file__|__filename");
  return !descriptor && !device && !own_source && !draft.mentions(value, "argv|args") &&
         !is_guarded(draft, path.begin);
}

}  // namespace whywrong::run
