#include "app/window/language.h"

#include "backend/text/wording.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace jobwright::app {

void installTranslations()
{
    if (const QString chosen = QSettings().value("language").toString(); !chosen.isEmpty())
        QLocale::setDefault(QLocale(chosen));
    // Only the first of the user's languages counts: English has no catalogue, so a later one would win.
    const QString language = QLocale().uiLanguages().value(0).section(u'-', 0, 0);
    for (const QString& stem :
         {QStringLiteral(":/i18n/jobwright_"), QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_"}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (!translator->load(stem + language))
            return;
        QCoreApplication::installTranslator(translator);
        setTranslator(
            [](const char* pattern) { return QCoreApplication::translate("backend", pattern).toStdString(); });
    }
}

} // namespace jobwright::app
