file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(jobwright_editor STATIC ${sources})
set_target_properties(jobwright_editor PROPERTIES AUTOMOC ON)
target_link_libraries(jobwright_editor PUBLIC jobwright_model Qt6::Widgets Qt6::Svg QScintilla ${SYNTAX_HIGHLIGHTING})
target_precompile_headers(jobwright_editor PRIVATE <QtWidgets> <map> <ranges> <set> <stop_token> <complex>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/examples/* ${resources}/starters/*)
file(GLOB syntax CONFIGURE_DEPENDS ${resources}/syntax/*)
qt_add_resources(jobwright_editor bundled PREFIX / BASE ${resources} FILES ${bundled})
# KSyntaxHighlighting loads what it finds under this prefix.
qt_add_resources(jobwright_editor syntax PREFIX /org.kde.syntax-highlighting/syntax-addons BASE ${resources}/syntax FILES ${syntax})
