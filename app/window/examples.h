#pragma once

#include <QCoreApplication>
#include <vector>

namespace jobwright::app {

/// A file in resources/examples, or a pair of them that end in `-faulty` and `-fixed`.
struct Example {
    Q_DECLARE_TR_FUNCTIONS(Example)
public:
    QString title;
    /// What to look at.
    QString hint;
    QString file;
    /// Empty if there is none.
    QString fixedFile;
    /// The object name of the preview or panel that shows it.
    QString view;
    /// What the faulty form runs under, if that is its fault.
    QString consulTemplateVersion;

    [[nodiscard]] static std::vector<Example> all();
};

} // namespace jobwright::app
