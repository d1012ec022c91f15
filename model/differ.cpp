#include "model/differ.h"

#include "backend/diff/live/sides.h"
#include "backend/files/disk.h"

#include <QFileInfo>
#include <utility>

namespace jobwright::model {

using Source = Baseline::Source;

Differ::Differ(Library& library, QObject* parent) : QObject(parent), m_library(library)
{
    connect(&library.data, &DataChoice::changed, this, &Differ::forgetOld);
}

void Differ::setDocument(Document* document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    if (document != nullptr) {
        connect(document, &Document::analyzed, this, &Differ::compare);
        connect(document, &Document::setUpChanged, this, &Differ::forgetOld);
    }
    setBaseline({});
}

void Differ::setWanted(bool isWanted)
{
    m_isWanted = isWanted;
    compare();
}

void Differ::setBaseline(const Baseline& baseline)
{
    m_baseline = baseline;
    publish(nullptr);
    reload();
}

void Differ::setIgnoresSpace(bool ignores)
{
    m_ignoresSpace = ignores;
    compare();
}

void Differ::reload()
{
    m_fetching.cancel();
    m_fetched.reset();
    forgetOld();
    compare();
}

void Differ::forgetOld()
{
    // A comparison under way would bring it back.
    m_comparing.cancel();
    m_old.reset();
}

void Differ::publish(std::shared_ptr<const diff::Comparison> result)
{
    retire(std::exchange(m_result, std::move(result)));
    emit changed();
}

analysis::Inputs Differ::oldInputs() const
{
    analysis::Inputs inputs = m_document->inputs(m_baseline.variableSet);
    if (m_baseline.source == Source::Saved) {
        inputs.text = m_document->savedText();
        inputs.options.files = files::diskReader();
    } else if (const std::optional<analysis::Inputs>& fetched = m_fetched->value->inputs) {
        std::tie(inputs.name, inputs.text, inputs.kind, inputs.options.files) =
            std::tie(fetched->name, fetched->text, fetched->kind, fetched->options.files);
    }
    if (m_baseline.data != Baseline::Data::Same)
        inputs.data = m_baseline.data == Baseline::Data::Snapshot ? m_fetched->value->snapshot : m_library.data.base();
    return inputs;
}

std::string Differ::oldLabel() const
{
    QStringList parts{m_baseline.source == Source::Saved
                          ? tr("saved")
                          : (m_baseline.source == Source::Deployed ? tr("deployed") : m_baseline.argument)};
    if (m_baseline.variableSet)
        parts << (m_baseline.variableSet->isEmpty() ? tr("defaults") : *m_baseline.variableSet);
    if (m_baseline.data != Baseline::Data::Same)
        parts << (m_baseline.data == Baseline::Data::Snapshot ? QFileInfo(m_baseline.snapshot).fileName()
                                                              : tr("without what-if"));
    parts.removeAll(QString());
    return (parts.isEmpty() ? tr("editor") : parts.join(u", ")).toStdString();
}

void Differ::compare()
{
    if (!m_isWanted || !m_document || m_document->latest() == nullptr || m_fetching.isBusy())
        return;
    if (!m_fetched) {
        const auto fetch = [baseline = m_baseline, inputs = m_document->inputs(), own = m_document->shown()->analysis,
                            path = m_document->path().toStdString(), connection = m_library.data.connection()] {
            const std::string argument = baseline.argument.toStdString();
            Fetched fetched{.snapshot = baseline.data == Baseline::Data::Snapshot
                                ? files::readSnapshot(baseline.snapshot.toStdString())
                                : nullptr};
            analysis::Inputs other = inputs;
            if (!connection && (baseline.source == Source::Deployed || baseline.source == Source::Allocation))
                fail("Connect to a cluster with Nomad first.");
            if (baseline.source == Source::Revision && path.empty())
                fail("Save the file in a git repository first.");
            if (baseline.source == Source::Revision) {
                fetched.inputs = diff::atRevision(other, path, argument);
            } else if (baseline.source == Source::Deployed) {
                fetched.inputs = diff::asDeployed(other, *own, *connection);
            } else if (baseline.source == Source::File) {
                const std::string text = files::read(argument).orThrow();
                fetched.inputs = {argument, text, analysis::kindOf(argument, text), other.options};
            } else if (baseline.source == Source::Folder || baseline.source == Source::Allocation) {
                fetched.side = baseline.source == Source::Folder
                    ? diff::inFolder(argument, *own)
                    : diff::inAllocation(argument, *own, *connection, other);
                std::tie(fetched.samples, fetched.node) = std::tie(other.samples, other.node);
            }
            return fetched;
        };
        return m_fetching.run([fetch](const std::stop_token&) { return attempt([&] { return fetch(); }); },
                              [this](Outcome<Fetched> fetched) {
                                  m_fetched = std::move(fetched);
                                  compare();
                              });
    }
    if (!m_fetched->value)
        return publish(std::make_shared<const diff::Comparison>(diff::Comparison{.failure = m_fetched->error}));
    const bool isFiles = m_baseline.source == Source::Folder || m_baseline.source == Source::Allocation;
    const bool followsText = m_baseline.source == Source::Editor || m_baseline.source == Source::Group;
    diff::Side before = isFiles
        ? m_fetched->value->side
        : diff::Side{oldLabel(),
                     followsText ? nullptr : m_old,
                     {},
                     m_baseline.source == Source::Group ? m_baseline.argument.toStdString() : ""};
    diff::Side after{(m_baseline.source == Source::Group ? m_baseline.otherGroup : tr("editor")).toStdString(),
                     m_document->latest()->analysis,
                     {},
                     m_baseline.source == Source::Group ? m_baseline.otherGroup.toStdString() : before.group};
    analysis::Inputs inputs = isFiles ? m_document->inputs() : oldInputs();
    if (m_baseline.source == Source::Allocation) {
        std::tie(inputs.samples, inputs.node) = std::tie(m_fetched->value->samples, m_fetched->value->node);
        after.analysis.reset();
    }
    const auto work = [=, options = diff::Options{m_ignoresSpace, inputs.showsSecrets}](const std::stop_token& stop) {
        std::array sides{before, after};
        diff::Side& evaluated = sides.at(isFiles ? 1 : 0);
        evaluated.analysis = evaluated.analysis ? evaluated.analysis : analysis::analyze(inputs, stop);
        if (!evaluated.analysis)
            throw Cancelled();
        return std::make_shared<const diff::Comparison>(diff::compare(sides[0], sides[1], options));
    };
    m_comparing.run(work, [this](std::shared_ptr<const diff::Comparison> result) {
        m_old = result->before.analysis;
        publish(std::move(result));
    });
}

} // namespace jobwright::model
