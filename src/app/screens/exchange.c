#include "app/screens/exchange.h"

#include "core/document.h"
#include "media/assets.h"
#include "platform/host.h"

void run_open_file_button(Ui *ui, Rect area) {
    if (host_is_browser() && ui_button(ui, area, tr("Open a file"), (ButtonStyle){.icon = &media_art_icon_upload})) {
        host_ask_for_file();
    }
}

bool run_download_button(Ui *ui, const char *subject, Rect area) {
    if (!host_is_browser()) {
        return false;
    }
    ui_name_next(ui, phrase("%s: %s", subject, tr("Download")).text);
    return ui_button(ui, area, "", (ButtonStyle){.icon = &media_art_icon_download});
}

bool download_file(const char *path, Error *error) {
    Bytes content;
    if (!file_read(path, &content, error)) {
        return false;
    }
    host_offer_file(path_file_name(path), content.data, content.size);
    bytes_free(&content);
    return true;
}

void download_run(const Run *run, const char *kind, cJSON *document) {
    Bytes content = document_print(document);
    const char *level = path_file_name(run->recording.level->source.name);
    host_offer_file(phrase("%s-%s-%s.json", run->rules->id, level, kind).text, content.data, content.size);
    bytes_free(&content);
}
