# Cuts the system's fonts down to what the program can show, and sets RECESS_FONTS to the results.
set(font_folders /usr/share/fonts /usr/local/share/fonts)
find_file(RECESS_LATIN_FONT Quicksand-Bold.ttf PATHS ${font_folders} PATH_SUFFIXES truetype/quicksand TTF REQUIRED)
find_file(RECESS_CHINESE_FONT wqy-microhei.ttc PATHS ${font_folders}
  PATH_SUFFIXES truetype/wqy wqy-microhei-fonts wenquanyi/wqy-microhei REQUIRED)
find_program(HB_SUBSET hb-subset REQUIRED)

function(recess_font name source characters)
  set(font ${PROJECT_BINARY_DIR}/generated/${name}.ttf)
  add_custom_command(OUTPUT ${font}
    COMMAND ${HB_SUBSET} ${source} --unicodes=${characters} --no-hinting --notdef-outline
            --drop-tables+=GSUB,vhea,vmtx --output-file=${font}
    DEPENDS ${source} VERBATIM)
  set(RECESS_FONTS ${RECESS_FONTS} ${font} PARENT_SCOPE)
endfunction()

recess_font(font_latin ${RECESS_LATIN_FONT} 20-17f,1ea0-1ef9,2010-2026,20ac,2212)
# Every common Han character, because players type their names. Pages that are never drawn are never loaded.
recess_font(font_chinese ${RECESS_CHINESE_FONT} 20-ff,370-4ff,2010-2026,2190-2193,3000-30ff,4e00-9fa5,ff01-ff5e)
