# Run at build time: writes the files that MANIFEST lists to OUTPUT as C constants.
function(embed symbol name file)
  file(SIZE ${file} size)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  file(APPEND ${OUTPUT}.part "const Asset ${symbol} = {\"${name}\", \"${escaped}\", ${size}};\n")
endfunction()

file(WRITE ${OUTPUT}.part "#include \"base/asset.h\"\n")
include(${MANIFEST})
file(RENAME ${OUTPUT}.part ${OUTPUT})
