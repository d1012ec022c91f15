#include "editor/rendered_view.h"

#include "backend/text/strings.h"
#include "editor/banner.h"
#include "editor/controls.h"
#include "editor/row_view.h"
#include "editor/text_view.h"
#include "editor/theme.h"

#include <QCheckBox>
#include <utility>

namespace jobwright::editor {

using gotemplate::Output;
using model::fromUtf8;
using Status = render::Rendering::Status;

RenderedView::RenderedView(QWidget* parent)
    : QWidget(parent), m_templates(new RowView({tr("File"), tr("Task"), tr("Status")}, 0)), m_banner(new Banner),
      m_text(new TextView), m_reads(new RowView({tr("Reads"), tr("Result")}, 1)), m_summary(new ElidedLabel),
      m_whitespace(new QCheckBox(tr("Show w&hitespace"))), m_footer(controlRow({m_summary, m_whitespace}))
{
    m_templates->setObjectName("templates");
    m_templates->setAccessibleName(tr("Templates"));
    m_templates->fitToRows(6);
    m_reads->setObjectName("reads");
    m_reads->setAccessibleName(tr("What the template reads"));
    m_reads->fitToRows(4);
    m_text->setObjectName("rendered");
    m_text->setAccessibleName(tr("Rendered file"));
    m_text->makePreview();
    m_text->setToolTipSource([this](size_t offset) { return describe(offset); });
    m_banner->setObjectName("templateStatus");
    stack(this, {m_templates, m_footer, m_banner, m_text, m_reads}, 3);

    connect(m_templates->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RenderedView::showSelected);
    connect(m_templates, &RowView::sourceRequested, this, [this](Span span, bool takesFocus) {
        if (takesFocus)
            emit sourceRequested(span, true);
    });
    connect(m_reads, &RowView::sourceRequested, this, &RenderedView::sourceRequested);
    connect(m_text, &TextView::viewMoved, this, &RenderedView::markVisible);
    connect(m_text, &TextView::activated, this, [this](size_t offset) {
        if (m_isCurrent && !output().text.empty())
            emit sourceRequested(selected()->source->text->map.toSource(output().sourceOf(offset)), false);
    });
    connect(m_whitespace, &QCheckBox::toggled, this, [this](bool isOn) {
        m_text->setWhitespaceVisibility(isOn ? QsciScintilla::WsVisible : QsciScintilla::WsInvisible);
        m_text->setWhitespaceSize(2);
        m_text->setEolVisibility(isOn);
    });
    showSelected();
}

void RenderedView::present(std::shared_ptr<const model::Presentation> presentation, bool isOtherFile)
{
    static const std::vector<model::Row> none;
    m_isCurrent = false;
    m_isReplacingRows = true;
    if (isOtherFile) {
        m_templates->setRows(none);
        m_shownKey.clear();
    }
    m_templates->setRows(presentation ? presentation->templates : none);
    if (m_templates->currentRow() == nullptr)
        m_templates->setCurrentIndex(m_templates->rows().index(0, 0));
    m_isReplacingRows = false;
    m_presentation = std::move(presentation);
    showSelected();
}

const analysis::Preview* RenderedView::selected() const
{
    const model::Row* row = m_templates->currentRow();
    return row != nullptr && m_presentation ? &m_presentation->analysis->previews[static_cast<size_t>(row->number)]
                                            : nullptr;
}

const Output& RenderedView::output() const
{
    return m_masked ? *m_masked : selected()->rendering.output;
}

void RenderedView::forgetOutput()
{
    m_isCurrent = false;
    m_shownKey.clear();
    m_text->setBytes("");
    m_reads->setRows({});
    m_banner->dismiss();
}

void RenderedView::showSelected()
{
    // While the rows change, their numbers belong to neither presentation.
    if (m_isReplacingRows)
        return;
    const analysis::Preview* preview = selected();
    m_templates->setVisible(preview != nullptr);
    m_footer->setVisible(preview != nullptr);
    m_isCurrent = preview != nullptr
        && (preview->rendering.status == Status::Rendered || !preview->rendering.output.text.empty());
    if (preview == nullptr) {
        m_reads->hide();
        m_text->setBytes("");
        m_banner->dismiss();
        m_text->setEmptyText(
            m_presentation && m_presentation->analysis->job.root && !m_presentation->analysis->isBroken
                ? tr("This job has no templates. Add a template block to a task, and its file appears here.")
                : tr("A job's rendered files appear here."));
        return;
    }
    m_text->setEmptyText(preview->rendering.status == Status::Blocked
                             ? tr("The file appears once the data has what it waits for. Choose other data above, or "
                                  "add a what-if change.")
                             : QString());
    const model::Row& row = *m_templates->currentRow();
    const bool showsSecrets = m_presentation->showsSecrets;
    const bool keepsOldOutput = !m_isCurrent && preview->rendering.status != Status::Blocked && row.key == m_shownKey
        && (showsSecrets || !m_shownSecrets);
    m_masked.reset();
    if (!showsSecrets && preview->rendering.hasSecrets())
        m_masked = preview->rendering.shownOutput(false);
    if (!keepsOldOutput) {
        if (row.key != m_shownKey)
            m_text->setFirstVisibleLine(0);
        m_text->setSyntaxForFile(preview->source->isEnvironment ? QStringLiteral("rendered.env")
                                                                : fromUtf8(preview->source->destination));
        m_text->setBytes(output().text);
        m_shownKey = m_isCurrent ? row.key : QString();
        m_shownSecrets = showsSecrets;
    }
    m_reads->setRows(m_presentation->readsOf(static_cast<size_t>(row.number)));
    m_reads->setVisible(m_reads->rows().rowCount() > 0);
    showStatus(*preview, keepsOldOutput);
    offerActions(*preview);
    locateCursor();
    markVisible();
    if (row.cells[1] != std::exchange(m_shownTask, row.cells[1]))
        emit taskSelected(m_shownTask);
}

void RenderedView::showStatus(const analysis::Preview& preview, bool keepsOldOutput)
{
    const render::Rendering& rendering = preview.rendering;
    const bool showsSecrets = m_presentation->showsSecrets;
    const auto blocked = std::ranges::find_if(rendering.reads, [](const render::Read& read) {
        return read.isUsed && read.status == render::Read::Status::Blocked;
    });
    const QString error = fromUtf8(withoutSuffix(rendering.shownError(showsSecrets), "."));
    if (rendering.status == Status::Failed)
        m_banner->say(keepsOldOutput ? tr("Stale: this is the last good output. Now it fails: %1.").arg(error)
                                     : tr("It fails: %1.").arg(error),
                      accent::error);
    else if (rendering.status == Status::Pending)
        m_banner->say(tr("Waiting for the cluster to answer…"), accent::information);
    else if (blocked != rendering.reads.end())
        m_banner->say(tr("Blocked on %1: %2")
                          .arg(fromUtf8(blocked->shownName(showsSecrets)), fromUtf8(blocked->shownWhy(showsSecrets))),
                      accent::warning);
    else
        m_banner->say(rendering.error ? tr("Cannot be previewed, as it computes with a placeholder: %1.").arg(error)
                                      : fromUtf8(preview.source->note),
                      accent::information);

    const auto size = std::ssize(rendering.output.text);
    QStringList notes{size == 1 ? tr("1 byte") : locale().formattedDataSize(size, 1)};
    if (m_masked)
        notes = QStringList{tr("secrets are masked")};
    if (std::ranges::any_of(rendering.output.pieces,
                            [](const Output::Piece& p) { return p.origin.isSample || p.origin.isPlaceholder; }))
        notes.append(tr("dashed values are samples"));
    m_summary->setText(m_isCurrent ? notes.join(QStringLiteral(" · ")) : QString());
}

void RenderedView::offerActions(const analysis::Preview& preview)
{
    using Kind = cluster::Query::Kind;
    const render::Read* read = preview.rendering.status == Status::Blocked ? preview.rendering.blocker() : nullptr;
    const std::optional<cluster::Query> query = read != nullptr && !read->hasSecretName ? read->query : std::nullopt;
    if (query && (query->kind == Kind::Key || query->kind == Kind::NomadVariable)) {
        const bool isKey = query->kind == Kind::Key;
        const cluster::Change change{.kind = isKey ? cluster::Change::Kind::PutKey : cluster::Change::Kind::PutVariable,
                                     .name = query->name,
                                     .space = query->space};
        m_banner->offer(isKey ? tr("Give This Key a Value…") : tr("Give It a Value…"),
                        [this, change] { emit changeProposed(change); });
    }
    const auto holdsJob = [&](const terraform::Text& text) {
        return text.isJobspec && text.span == preview.source->span;
    };
    if (m_isCurrent && std::ranges::any_of(m_presentation->analysis->terraform.texts, holdsJob)) {
        m_banner->say(tr("This is a Nomad job."), accent::information);
        m_banner->offer(tr("Open as a Job"),
                        [this, name = fromUtf8(preview.process->name), text = output().text,
                         key = m_templates->currentRow()->key] { emit jobRequested(name + ".nomad.hcl", text, key); });
    }
}

void RenderedView::followCursor(size_t offset)
{
    m_cursor = offset;
    const auto holdsCursor = [offset](const analysis::Preview& preview) {
        return preview.source->text && preview.source->text->map.fromSource(mainFile, static_cast<uint32_t>(offset));
    };
    if (selected() == nullptr)
        return;
    const std::vector<analysis::Preview>& previews = m_presentation->analysis->previews;
    if (!holdsCursor(*selected())) {
        if (const auto found = std::ranges::find_if(previews, holdsCursor); found != previews.end())
            m_templates->setCurrentIndex(m_templates->rows().index(static_cast<int>(found - previews.begin()), 0));
    }
    locateCursor();
    if (m_isCurrent && m_cursorInTemplate && !m_text->hasFocus()) {
        const auto related = [this](const Output::Piece& piece) { return isRelated(piece); };
        const auto isOnScreen = [visible = m_text->visibleRange()](const Output::Piece& piece) {
            return piece.range.overlaps(visible);
        };
        auto pieces = output().pieces | std::views::filter(related);
        if (!pieces.empty() && std::ranges::none_of(pieces, isOnScreen))
            m_text->scrollTo(pieces.front().range.begin);
    }
    markVisible();
}

void RenderedView::locateCursor()
{
    const analysis::Preview& preview = *selected();
    m_readAtCursor = 0;
    m_cursorInTemplate = preview.source->text
        ? preview.source->text->map.fromSource(mainFile, static_cast<uint32_t>(m_cursor))
        : std::nullopt;
    if (!m_cursorInTemplate)
        return;
    // An action such as `range service "api"` prints nothing itself; what it produces is what came from its read.
    const std::string& text = preview.source->text->text;
    const size_t open = text.rfind(preview.source->leftDelimiter, *m_cursorInTemplate);
    const size_t close = open == std::string::npos ? 0 : text.find(preview.source->rightDelimiter, open);
    const std::vector<render::Read>& reads = preview.rendering.reads;
    const auto found = std::ranges::find_if(
        reads, [&](const render::Read& read) { return read.place.begin >= open && read.place.end <= close; });
    if (found != reads.end() && *m_cursorInTemplate <= close)
        m_readAtCursor = static_cast<uint32_t>(found - reads.begin() + 1);
}

bool RenderedView::isRelated(const Output::Piece& piece) const
{
    return m_cursorInTemplate
        && (piece.source.contains(*m_cursorInTemplate) || (m_readAtCursor != 0 && piece.origin.read == m_readAtCursor));
}

// Only what is on screen is marked, so that a huge output costs no more than a small one.
void RenderedView::markVisible()
{
    m_text->clearMarks();
    if (!m_isCurrent)
        return;
    const ByteRange visible = m_text->visibleRange();
    const std::vector<Output::Piece>& pieces = output().pieces;
    for (const Output::Piece* piece = output().pieceAt(visible.begin);
         piece != nullptr && piece != pieces.data() + pieces.size() && piece->range.begin < visible.end; ++piece) {
        if (piece->origin.isSecret)
            m_text->mark(TextView::Mark::Secret, piece->range);
        if (piece->origin.isSample || piece->origin.isPlaceholder)
            m_text->mark(TextView::Mark::Sample, piece->range);
        if (!isRelated(*piece))
            continue;
        ByteRange lit = piece->range;
        if (piece->isLiteral && m_readAtCursor == 0) {
            // Of a long run of literal text, only the cursor's line.
            const std::string_view text = piece->range.of(output().text);
            const size_t at = m_cursorInTemplate.value_or(0) - piece->source.begin;
            lit = ByteRange::between(lit.begin + text.substr(0, at).rfind('\n') + 1,
                                     lit.begin + std::min(text.find('\n', at), text.size()));
        }
        m_text->mark(TextView::Mark::Related, lit);
    }
}

QString RenderedView::describe(size_t offset) const
{
    const Output::Piece* piece = m_isCurrent ? output().pieceAt(offset) : nullptr;
    if (piece == nullptr)
        return {};
    const analysis::Preview& preview = *selected();
    const Span place = preview.source->text->map.toSource(output().sourceOf(offset));
    const int line = m_presentation->analysis->sources[place.file].line(place.range.begin);
    const QString action = fromUtf8(abbreviated(piece->source.of(preview.source->text->text), 200));
    QStringList lines{piece->isLiteral ? tr("Template text, line %1").arg(line)
                                       : tr("%2, line %1").arg(QString::number(line), action)};
    if (const std::string cause = preview.rendering.describe(piece->origin, m_presentation->showsSecrets);
        !cause.empty())
        lines.append(piece->isLiteral ? tr("For %1").arg(fromUtf8(cause)) : tr("From %1").arg(fromUtf8(cause)));
    if (piece->origin.isSecret)
        lines.append(tr("Derives from a secret."));
    if (piece->origin.isSample || piece->origin.isPlaceholder)
        lines.append(tr("A sample: the real value is known only when the task runs."));
    return lines.join(u'\n');
}

} // namespace jobwright::editor
