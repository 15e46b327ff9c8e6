nonet_library(store MOC USES nonet_formats Qt6::Core Threads::Threads PRIVATE Qt6::Sql)
