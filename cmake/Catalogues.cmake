# Run at build time, by Embed.cmake: compiles the .po FILES with MSGFMT, and lists them as base/translate.h declares.
# A plural rule is a C expression, so the compiler reads it.
set(code "#include \"base/translate.h\"\nstatic unsigned long plural_en(unsigned long n) { return n != 1; }\n")

function(read_header result pattern example)
  if(NOT text MATCHES "${pattern}")
    message(FATAL_ERROR "${file}: its header needs a line such as \"${example}\\n\"")
  endif()
  set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

foreach(file IN LISTS FILES)
  cmake_path(GET file STEM language)
  string(MAKE_C_IDENTIFIER ${language} id)
  file(READ ${file} text)
  string(REGEX REPLACE "\"[\r\n]+\"" "" text "${text}")
  read_header(charset "charset=([Uu][Tt][Ff]-8)" "Content-Type: text/plain; charset=UTF-8")
  read_header(plural "Plural-Forms:[^;]*; *plural *=([^;\\]+)" "Plural-Forms: nplurals=2; plural=n != 1;")
  read_header(name "X-Name: *([^\\]+)" "X-Name: Deutsch")
  set(short_name "${name}")
  if(text MATCHES "X-Short-Name: *([^\\]+)")
    set(short_name "${CMAKE_MATCH_1}")
  endif()

  execute_process(COMMAND ${MSGFMT} --check --no-hash -o ${OUTPUT}.mo ${file} COMMAND_ERROR_IS_FATAL ANY)
  embed(messages_${id} po/${language}.mo ${OUTPUT}.mo)
  string(APPEND code "static unsigned long plural_${id}(unsigned long n) { return ${plural}; }\n")
  string(APPEND codes "\"${language}\", ")
  string(APPEND choices "|${language}")
  string(APPEND names "\"${name}\", ")
  string(APPEND catalogues "{&messages_${id}, plural_${id}, \"${short_name}\"}, ")
endforeach()

file(APPEND ${OUTPUT}.part "${code}const char *const language_codes[] = {\"en\", ${codes}NULL};
const char *const language_names[] = {\"English\", ${names}NULL};
const char language_choices[] = \"en${choices}\";
const Catalogue language_catalogues[] = {{NULL, plural_en, \"English\"}, ${catalogues}};\n")
