nonet_library(library MOC USES nonet_exchange)
