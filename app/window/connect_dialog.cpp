#include "app/window/connect_dialog.h"

#include "backend/cluster/live/diagnosis.h"
#include "backend/text/strings.h"
#include "editor/controls.h"
#include "editor/dialogs.h"
#include "model/presentation.h"
#include "model/profiles.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>
#include <QTabWidget>

namespace jobwright::app {

using cluster::Agent;
using cluster::AgentConnection;
using model::fromUtf8;

ConnectDialog::ConnectDialog(model::Profiles& profiles, const cluster::Connection& connection, const QString& profile,
                             QWidget* parent)
    : QDialog(parent), m_profiles(profiles), m_profile(new QComboBox),
      m_verdict(editor::plainLabel(tr("Previews only read. Tokens go to the system's keychain, never to a file.")))
{
    setWindowTitle(tr("Connect to a Cluster"));
    m_profile->setObjectName("profile");
    m_profile->setEditable(true);
    m_profile->setInsertPolicy(QComboBox::NoInsert);
    m_profile->addItems(model::Profiles::names());
    m_profile->setCurrentText(profile);
    m_profile->lineEdit()->setPlaceholderText(tr("Give it a name to keep it"));
    m_verdict->setObjectName("verdict");
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_verdict->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_verdict->setAlignment(Qt::AlignTop);

    auto* tabs = new QTabWidget;
    for (const Agent agent : cluster::allAgents)
        tabs->addTab(pageFor(agent), fromUtf8(cluster::agentName(agent)));
    QDialogButtonBox* buttons = editor::buttonsFor(this);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Connect"));
    QPushButton* tester = buttons->addButton(tr("T&est Connection"), QDialogButtonBox::ResetRole);
    QPushButton* remover = buttons->addButton(tr("De&lete Profile"), QDialogButtonBox::ResetRole);
    tester->setObjectName("test");
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Profile:"), m_profile);
    form->addRow(tabs);
    form->addRow(m_verdict);
    form->addRow(buttons);
    setMinimumWidth(560);

    const auto enableRemover = [this, remover] {
        remover->setEnabled(model::Profiles::names().contains(this->profile()));
    };
    connect(tester, &QPushButton::clicked, this, &ConnectDialog::test);
    connect(remover, &QPushButton::clicked, this, [this] {
        m_profiles.remove(this->profile());
        m_profile->removeItem(m_profile->findText(this->profile()));
        m_profile->setCurrentText({});
    });
    connect(m_profile, &QComboBox::currentTextChanged, this, enableRemover);
    connect(m_profile, &QComboBox::textActivated, this, [this](const QString& name) {
        m_profiles.load(name, this, [this](const cluster::Connection& loaded) { present(loaded); });
    });
    enableRemover();
    present(connection);
    m_fields[0].texts[0].first->setFocus();
}

QWidget* ConnectDialog::pageFor(Agent agent)
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    Fields& fields = m_fields.at(static_cast<size_t>(agent));
    const auto add = [&](const QString& label, const char* name, const QString& placeholder = {}) {
        auto* line = new QLineEdit;
        line->setObjectName(fromUtf8(cluster::agentName(agent)).toLower() + name);
        line->setPlaceholderText(placeholder);
        form->addRow(label, line);
        return line;
    };
    const auto addFile = [&](const QString& label, const char* name, QString AgentConnection::* member) {
        QLineEdit* line = fields.texts.emplace_back(add(label, name), member).first;
        QAction* browse = line->addAction(style()->standardIcon(QStyle::SP_DirOpenIcon), QLineEdit::TrailingPosition);
        browse->setToolTip(tr("Choose a file"));
        connect(browse, &QAction::triggered, this, [this, line] {
            if (const QString path = QFileDialog::getOpenFileName(this, tr("Choose a file"), line->text());
                !path.isEmpty())
                line->setText(path);
        });
    };
    fields.texts.emplace_back(add(tr("&Address:"), "Address",
                                  agent == Agent::Consul ? QStringLiteral("127.0.0.1:8500") : tr("Not contacted")),
                              &AgentConnection::address);
    fields.token = add(tr("&Token:"), "Token");
    fields.token->setEchoMode(QLineEdit::Password);
    if (agent != Agent::Vault)
        fields.texts.emplace_back(
            add(agent == Agent::Consul ? tr("&Datacenter:") : tr("&Region:"), "Location", tr("The agent's own")),
            &AgentConnection::location);
    fields.texts.emplace_back(add(tr("&Namespace:"), "Namespace"), &AgentConnection::space);
    addFile(tr("&CA certificate:"), "Authority", &AgentConnection::caFile);
    addFile(tr("Client cert&ificate:"), "Certificate", &AgentConnection::certificateFile);
    addFile(tr("Client &key:"), "Key", &AgentConnection::keyFile);
    fields.texts.emplace_back(add(tr("&Server name:"), "ServerName", tr("The address's host")),
                              &AgentConnection::serverName);
    form->addRow({}, fields.verifies = new QCheckBox(tr("&Verify the server's certificate")));
    return page;
}

void ConnectDialog::present(const cluster::Connection& connection)
{
    m_connection = connection;
    for (const Agent agent : cluster::allAgents) {
        const Fields& fields = m_fields.at(static_cast<size_t>(agent));
        for (const auto& [line, member] : fields.texts)
            line->setText(connection[agent].*member);
        fields.token->setText(QString::fromUtf8(connection[agent].token));
        fields.verifies->setChecked(connection[agent].verifiesPeer);
    }
}

cluster::Connection ConnectDialog::connection() const
{
    cluster::Connection result = m_connection;
    for (const Agent agent : cluster::allAgents) {
        const Fields& fields = m_fields.at(static_cast<size_t>(agent));
        for (const auto& [line, member] : fields.texts)
            result[agent].*member = line->text().trimmed();
        result[agent].token = fields.token->text().trimmed().toUtf8();
        result[agent].verifiesPeer = fields.verifies->isChecked();
        // The dialog does not show this password, so it must not follow the user to another address.
        if (result[agent].address != m_connection[agent].address)
            result[agent].basicAuth.clear();
    }
    if (result[Agent::Consul].address.isEmpty())
        result[Agent::Consul].address = m_fields[0].texts[0].first->placeholderText();
    return result;
}

QString ConnectDialog::profile() const
{
    return m_profile->currentText().trimmed();
}

void ConnectDialog::test()
{
    m_verdict->setText(tr("Testing…"));
    m_testing.run([own = connection()](const std::stop_token&) { return cluster::diagnose(own); },
                  [this](const std::vector<cluster::Verdict>& verdicts) {
                      QStringList lines;
                      for (const cluster::Verdict& verdict : verdicts)
                          lines << fromUtf8(concat(verdict.isFine ? "✓ " : "✗ ", cluster::agentName(verdict.agent),
                                                   ": ", verdict.text));
                      m_verdict->setText(lines.join(u'\n'));
                  });
}

void ConnectDialog::accept()
{
    if (!profile().isEmpty())
        m_profiles.store(profile(), connection());
    QDialog::accept();
}

} // namespace jobwright::app
