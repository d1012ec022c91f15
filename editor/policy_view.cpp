#include "editor/policy_view.h"

#include "backend/cluster/live/policy_store.h"
#include "backend/text/strings.h"
#include "editor/banner.h"
#include "editor/controls.h"
#include "editor/dialogs.h"
#include "editor/text_view.h"
#include "editor/theme.h"
#include "model/data_choice.h"

#include <QThread>
#include <QToolButton>
#include <utility>

namespace jobwright::editor {

using model::fromUtf8;

PolicyView::PolicyView(model::DataChoice& data)
    : m_data(data), m_banner(new Banner), m_text(new TextView),
      m_apply(toolButton(tr("Plan and Apply…"), tr("Write it to the connected Consul"), this,
                         [this] { emit applyRequested(std::string(m_text->bytes())); }))
{
    m_banner->setObjectName("policyStatus");
    m_apply->setObjectName("applyPolicy");
    m_text->setObjectName("policy");
    m_text->setAccessibleName(tr("Consul ACL policy"));
    m_text->makePreview();
    m_text->setEmptyText(tr("The Consul rules that a file's templates and services need appear here."));
    m_text->setSyntax(QStringLiteral("Nomad HCL"));
    QToolButton* save = toolButton(tr("Export…"), tr("Save the rules"), this, [this] {
        saveAs(this, QStringLiteral("policy.hcl"), tr("Policies (*.hcl)"),
               [this](const QString&) { return std::string(m_text->bytes()); });
    });
    stack(this, {controlRow({nullptr, m_apply, save}), m_banner, m_text}, 2);
    setFocusProxy(m_text);
    connect(&data, &model::DataChoice::chosen, this, &PolicyView::checkToken);
    checkToken();
}

void PolicyView::present(const std::shared_ptr<const model::Presentation>& presentation)
{
    const analysis::Analysis* result = presentation ? presentation->analysis.get() : nullptr;
    const std::vector<acl::Rule> before = std::exchange(
        m_rules, result != nullptr ? acl::derive(result->workload, result->previews) : std::vector<acl::Rule>());
    m_text->setBytes(m_rules.empty() ? "" : acl::toHcl(m_rules, result->sources));
    const auto essence = [](const acl::Rule& rule) { return std::tie(rule.kind, rule.name, rule.access); };
    if (!std::ranges::equal(before, m_rules, {}, essence, essence))
        checkToken();
}

void PolicyView::checkToken()
{
    constexpr int typingPauseMs = 300;
    const std::optional<cluster::Connection> connection = m_data.connection();
    m_checking.cancel();
    m_apply->setEnabled(connection && !m_rules.empty());
    m_apply->parentWidget()->setEnabled(!m_rules.empty());
    if (m_rules.empty())
        return m_banner->dismiss();
    if (!connection)
        return m_banner->say(tr("Connect to a cluster to see which of these your token lacks."), accent::information);
    const auto work = [connection, rules = m_rules](const std::stop_token& stop) {
        QThread::msleep(typingPauseMs);
        if (stop.stop_requested())
            throw Cancelled();
        return attempt([&] { return cluster::PolicyStore(*connection).lacking(rules); });
    };
    m_checking.run(work, [this](const Outcome<std::vector<size_t>>& lacking) {
        if (!lacking.value)
            return m_banner->say(fromUtf8(lacking.error), accent::error);
        QStringList names;
        for (const size_t index : *lacking.value)
            names << fromUtf8(
                concat(m_rules[index].kind, " \"", m_rules[index].name, "\" (", m_rules[index].access, ")"));
        names.isEmpty() ? m_banner->say(tr("Your token has all of these."), accent::added)
                        : m_banner->say(tr("Your token lacks: %1").arg(names.join(u", ")), accent::warning);
    });
}

} // namespace jobwright::editor
