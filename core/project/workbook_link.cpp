#include "core/project/workbook_link.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

using LinkAnswers = std::map<std::string, std::optional<std::string>>;

// A list, since a name may hold dots and so can't be part of a path. An answer whose id the project no longer
// has is no error: the import asks again.
LinkAnswers readLinkAnswers(const Reader& in) {
    LinkAnswers answers;
    for (const Reader& item : in.present() ? in.items({0, 10'000}) : std::vector<Reader>()) {
        answers[item["name"].text()] = item["is"].present() ? std::optional(item["is"].text()) : std::nullopt;
    }
    return answers;
}

Json linkAnswersJson(const LinkAnswers& answers) {
    Json list = Json::array();
    for (const auto& [name, id] : answers) {
        list.push_back({{"name", name}, {"is", id ? Json(*id) : Json()}});
    }
    return list;
}

WorkbookLink readWorkbookLink(const Reader& in) {
    WorkbookLink link{in["file"].text(),
                      in["encoding"].present() ? std::optional(in["encoding"].text()) : std::nullopt,
                      readLinkAnswers(in["sheets"])};
    for (const std::string& scope : in["names"].keys()) {
        link.names[scope] = readLinkAnswers(in["names"][scope]);
    }
    return link;
}

} // namespace

void checkWorkbookLink(const Reader& in, const Project& /*project*/) {
    readWorkbookLink(in);
}

std::optional<WorkbookLink> workbookLinkOf(const Project& project) {
    ReadLog unused;
    const Reader in(project.find(JsonPath(workbookKey)), JsonPath(workbookKey), unused);
    return in.present() ? std::optional(readWorkbookLink(in)) : std::nullopt;
}

Result<Project> withWorkbookLink(const Project& project, const std::optional<WorkbookLink>& link) {
    if (link == workbookLinkOf(project)) {
        return project;
    }
    if (!link) {
        return project.with({Edit::remove(JsonPath(workbookKey))});
    }
    Json json{{"file", link->file}};
    if (link->encoding) {
        json["encoding"] = *link->encoding;
    }
    json["sheets"] = linkAnswersJson(link->sheets);
    for (const auto& [scope, answers] : link->names) {
        json["names"][scope] = linkAnswersJson(answers);
    }
    return project.with({Edit::setJson(JsonPath(workbookKey), std::move(json))});
}

} // namespace lw
