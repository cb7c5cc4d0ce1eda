foreach(name backup json files results settings)
  carom_test(store_${name} SOURCES ${name}.c LIBRARIES carom::store carom::physics carom::platform PkgConfig::jansson)
endforeach()
