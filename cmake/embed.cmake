# Run as a script: writes INPUT's bytes to OUTPUT as the C++ constant hanoi::embedded::NAME.
file(READ ${INPUT} hex HEX)
string(LENGTH ${hex} digits)
math(EXPR size "${digits} / 2")
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes ${hex})
file(WRITE ${OUTPUT} "#include <string_view>
namespace hanoi::embedded {
extern const std::string_view ${NAME};
const std::string_view ${NAME}(\"${bytes}\", ${size});
}
")
