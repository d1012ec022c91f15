#include "model/bundled.h"

#include <QFile>

namespace jobwright::model {

std::string bundledText(const QString& path)
{
    QFile file(QStringLiteral(":/") + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace jobwright::model
