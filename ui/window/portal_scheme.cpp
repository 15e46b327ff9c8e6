#include "ui/window/portal_scheme.h"

#ifdef NONET_ASKS_THE_PORTAL

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace nonet {

PortalScheme::PortalScheme(QObject* parent) : QObject(parent)
{
    const QString path = "/org/freedesktop/portal/desktop";
    const QString interface = "org.freedesktop.portal.Settings";
    // Without this, connect() below does not know the slot's last parameter, and fails silently.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    // From any sender: naming the service would make Qt wait to learn who owns it.
    bus.connect({}, path, interface, "SettingChanged", this,
                SLOT(follow(QString, QString, QDBusVariant)));

    QDBusMessage read =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", path, interface, "Read");
    read << appearance_ << scheme_;
    connect(new QDBusPendingCallWatcher(bus.asyncCall(read), this),
            &QDBusPendingCallWatcher::finished, this, [this](QDBusPendingCallWatcher* call) {
                if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                    follow(appearance_, scheme_, reply.value());
            });
}

void PortalScheme::follow(const QString& group, const QString& key, const QDBusVariant& boxed)
{
    // Read boxes its answer twice.
    QVariant value = boxed.variant();
    while (value.metaType() == QMetaType::fromType<QDBusVariant>())
        value = value.value<QDBusVariant>().variant();
    if (group == appearance_ && key == scheme_)
        emit stated(value.toUInt());
}

} // namespace nonet

#endif
