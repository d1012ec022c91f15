#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>
#include <Qsci/qscilexercustom.h>

#include <string>
#include <vector>

namespace jobwright::editor {

/// Colours a Scintilla document from a KSyntaxHighlighting definition. A style's number is its text style.
class SyntaxLexer : public QsciLexerCustom, private KSyntaxHighlighting::AbstractHighlighter {
    Q_OBJECT
    Q_INTERFACES(KSyntaxHighlighting::AbstractHighlighter)

public:
    static constexpr int styleCount = 31;

    using QsciLexerCustom::QsciLexerCustom;

    /// An invalid definition leaves the text plain.
    void setSyntax(const KSyntaxHighlighting::Definition& syntax);

    [[nodiscard]] const char* language() const override { return "Jobwright"; }
    [[nodiscard]] QString description(int style) const override
    {
        return style < styleCount ? QString::number(style) : QString();
    }
    void styleText(int start, int end) override;

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override;
    void applyFolding(int offset, int length, KSyntaxHighlighting::FoldingRegion region) override;
    void styleLine(std::string_view line, KSyntaxHighlighting::State& state);

    /// The state and the depth at the start of each line, as far as lines have been styled.
    std::vector<std::pair<KSyntaxHighlighting::State, int>> m_states{1};
    /// How many regions are open.
    int m_depth = 0;
    /// For the line in hand: where each UTF-16 unit starts in `m_styles`.
    std::vector<size_t> m_unitStarts;
    std::string m_styles;
};

} // namespace jobwright::editor
