/* stb_truetype is a header, whose code has to be compiled in exactly one place. The analyser is kept out of
 * it, as it is out of every other library. */
#ifndef __clang_analyzer__
#define STB_TRUETYPE_IMPLEMENTATION
#endif
#include <stb_truetype.h>
