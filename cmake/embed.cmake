# Compiles text files in, so that the installed binary needs nothing from the checkout.
# Each becomes a header: player.js gives "embedded/player_js.hpp" with embedded::player_js.
function(whywrong_embed)
  foreach(file IN LISTS ARGN)
    get_filename_component(name "${file}" NAME)
    string(MAKE_C_IDENTIFIER "${name}" name)
    string(TOLOWER "${name}" name)
    file(READ "${file}" content)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/embedded/${name}.hpp" @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace whywrong::embedded {
inline constexpr std::string_view @name@ = R"embedded(@content@)embedded";
}
]])
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  endforeach()
endfunction()
