#pragma once

#include "model/background.h"
#include "model/presentation.h"

#include <QWidget>

namespace jobwright::model {
class DataChoice;
}

namespace jobwright::editor {

class Banner;
class TextView;

/// The least Consul ACL policy that a workload needs, and what the present token lacks of it.
class PolicyView : public QWidget {
    Q_OBJECT
public:
    explicit PolicyView(model::DataChoice& data);

    /// Null for nothing.
    void present(const std::shared_ptr<const model::Presentation>& presentation);

signals:
    void applyRequested(const std::string& rules);

private:
    void checkToken();

    model::DataChoice& m_data;
    Banner* m_banner;
    TextView* m_text;
    QWidget* m_apply;
    std::vector<acl::Rule> m_rules;
    model::Background m_checking{model::Background::Kind::Waiting};
};

} // namespace jobwright::editor
