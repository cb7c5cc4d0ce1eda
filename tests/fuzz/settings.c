// A settings file is replaced only if it loads, and what replaces it loads too.
#include "fuzz/input.h"
#include "store/example.h"

#include <carom/files.h>

#include <sys/stat.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    carom_file_path here;
    require(getcwd(here.text, sizeof here.text) != NULL);
    setenv("XDG_CONFIG_HOME", here.text, 1);
    mkdir("carom", S_IRWXU);
    write_input("carom/example.json", bytes, size);
    example values = EXAMPLE_DEFAULTS;
    carom_error error;
    const bool loaded = with_example(carom_settings_load, &values, &error);
    require(with_example(carom_settings_save, &values, &error) == loaded);
    require(with_example(carom_settings_load, &values, &error) == loaded);
    return 0;
}
