#include "core/io/game/in_place_update.h"

#include "core/base/text.h"
#include "core/io/game/game_biomes.h"
#include "core/io/game/game_ids.h"
#include "core/io/game/game_source.h"
#include "core/io/game/source_editor.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>
#include <span>

namespace lw::io {
namespace {

using GameOutcome = GameDifference::Outcome;

/// The last one counts, as in JavaScript.
const SourceValue* memberLike(const SourceValue& object, std::string_view id) {
    const SourceValue* exact = object.member(id);
    const auto like = std::find_if(object.parts.rbegin(), object.parts.rend(),
                                   [id](const SourceValue& part) { return isSameId(part.key, id); });
    return exact != nullptr || like == object.parts.rend() ? exact : &*like;
}

class GameUpdater {
public:
    GameUpdater(const Project& project, std::string_view source, const SourceValue& list, SourceFormat format)
        : project_(project), list_(list), editor_(source, list, format == SourceFormat::Json) {
        for (const SourceValue& item : list.parts) {
            if (item.type == SourceValue::Type::Object) {
                items_.push_back(&item);
                learnFrom(item);
            }
        }
    }

    Result<GameUpdate> run() {
        std::vector<std::string> ids;
        for (const SourceValue* item : items_) {
            const SourceValue& id = *item->member("id");
            if (std::ranges::count(ids, id.text) > 0) {
                return fail(linePlace(id.line), inQuotes(id.text) + " appears twice; keep one of them");
            }
            ids.push_back(id.text);
        }
        const std::vector<std::optional<std::size_t>> matches = matchGameIds(project_, ids);
        const Json biomes = gameBiomes(project_, Multipliers::All);
        for (std::size_t i = 0; i < items_.size(); ++i) {
            if (matches[i]) {
                update(*items_[i], inFileTerms(biomes[*matches[i]], items_[i]), ids[i], nullptr, &model_);
            } else {
                update_.differences.push_back({GameOutcome::OnlyInFile, items_[i]->line, ids[i], "a biome",
                                               "", "import the file, or delete the biome from it"});
            }
        }
        Json added = Json::array();
        for (std::size_t biome = 0; biome < biomes.size(); ++biome) {
            if (std::ranges::count(matches, std::optional(biome)) == 0) {
                added.push_back(withoutNeutral(inFileTerms(biomes[biome], nullptr)));
            }
        }
        addBiomes(added);
        addNotices(biomes.front());
        std::ranges::stable_sort(update_.differences, {}, &GameDifference::line);
        update_.bytes = editor_.text();
        return std::move(update_);
    }

private:
    /// The model has every key of the file's biomes, each with the first value that shows a style.
    void learnFrom(const SourceValue& item) {
        model_.last = model_.last ? model_.last : item.last;
        for (const SourceValue& part : item.parts) {
            const auto known = std::ranges::find(model_.parts, part.key, &SourceValue::key);
            if (known == model_.parts.end()) {
                model_.parts.push_back(part);
            } else if (known->type == SourceValue::Type::Unknown || (known->isContainer() && !known->last)) {
                *known = part;
            }
            for (const SourceValue& inner : part.key == "productivity" || part.key == "terrain"
                                                ? std::span(part.parts)
                                                : std::span<const SourceValue>()) {
                spellings_.try_emplace({part.key, plainId(inner.key)}, inner.key);
            }
        }
    }

    /// What the file calls one of a biome's keys. Nothing if no biome has it: the game's type may forbid it.
    std::optional<std::string> keyInFile(const std::string& key, const SourceValue* item) const {
        for (const SourceValue* holder : {item, &model_}) {
            for (const char* name : groundKeys) {
                if (isGroundKey(key) && holder != nullptr && holder->member(name) != nullptr) {
                    return name;
                }
            }
        }
        return items_.empty() || key == "productivity" || model_.member(key) != nullptr ? std::optional(key)
                                                                                        : std::nullopt;
    }

    /// The biome with the file's keys, in the file's order.
    Json inFileTerms(const Json& biome, const SourceValue* item) const {
        Json named = Json::object();
        for (const SourceValue& part : model_.parts) {
            named[part.key] = nullptr;
        }
        for (const auto& member : biome.items()) {
            const auto key = keyInFile(member.key(), item);
            if (key && !member.value().is_object()) {
                named[*key] = member.value();
            } else if (key) {
                named[*key] = Json::object();
                for (const auto& inner : member.value().items()) {
                    const auto spelt = spellings_.find({*key, plainId(inner.key())});
                    const bool taken = spelt == spellings_.end() || member.value().contains(spelt->second);
                    named[*key][taken ? inner.key() : spelt->second] = inner.value();
                }
            }
        }
        Json kept = Json::object();
        for (const auto& member : named.items()) {
            if (!member.value().is_null() && (item == nullptr || member.key() != "id")) {
                kept[member.key()] = member.value();
            }
        }
        return kept;
    }

    /// Whether leaving the key out says the same.
    static bool isImplied(const std::string& holder, const Json& value) {
        return holder == "productivity" ? value == 1 : holder == "terrain" ? value == 0 : value == Json("");
    }

    static Json withoutNeutral(Json biome) {
        if (biome.contains("productivity")) {
            Json stated = Json::object();
            for (const auto& member : biome["productivity"].items()) {
                if (member.value() != 1) {
                    stated[member.key()] = member.value();
                }
            }
            biome["productivity"] = std::move(stated);
        }
        return biome;
    }

    /// `shared` is the value at or above the object that something else uses too.
    void update(const SourceValue& object, const Json& wanted, const std::string& name,
                const SourceValue* shared, const SourceValue* model) {
        shared = shared == nullptr && object.origin != SourceValue::Origin::InPlace ? &object : shared;
        const bool isBiome = model == &model_;
        Json added = Json::object();
        for (const auto& member : wanted.items()) {
            const std::string& key = member.key();
            const std::string place = fmt::format("{}.{}", name, key);
            const SourceValue* old = isBiome ? object.member(key) : memberLike(object, key);
            const Json value = withoutNeutral(Json::object({{key, member.value()}}))[key];
            if (old != nullptr && old->key != key && wanted.contains(old->key)) {
                old = nullptr;
            }
            if (old != nullptr && old->type == SourceValue::Type::Object && value.is_object()) {
                update(*old, member.value(), place, shared, nullptr);
            } else if (old != nullptr) {
                change(*old, value, name + '.' + old->key, shared, isBiome ? "" : object.key);
            } else if (!object.hiddenBy.empty()) {
                unknown(object.line, name, object.hiddenBy, value);
            } else if (value != Json::object() && !isImplied(isBiome ? "" : object.key, value)) {
                report(object.line, place, "", value, shared);
                added[key] = value;
            }
        }
        if (!added.empty() && shared == nullptr) {
            editor_.append(object, added, model);
        }
    }

    void change(const SourceValue& old, const Json& value, const std::string& name, const SourceValue* shared,
                const std::string& holder) {
        if (old.type == SourceValue::Type::Unknown) {
            return unknown(old.line, name, old.written, value);
        }
        const Json now = sourceAsJson(old);
        const bool isColor = holder.empty() && isGroundKey(old.key);
        if (now.is_null() ? isImplied(holder, value)
            : isColor     ? gameColor(now) == gameColor(value)
                          : now == value) {
            return;
        }
        shared = shared == nullptr && old.origin != SourceValue::Origin::InPlace ? &old : shared;
        report(shared != nullptr ? shared->line : old.line, name,
               isColor && gameColor(now) ? formatJsonLine(gameColor(now)->hex()) : formatJsonLine(now), value,
               shared);
        if (shared == nullptr) {
            editor_.replace(old, old.key, value);
        }
    }

    void report(int line, const std::string& name, const std::string& inFile, const Json& value,
                const SourceValue* shared) {
        const std::string reason =
            shared == nullptr ? ""
                              : fmt::format("it comes from the {} {}",
                                            shared->origin == SourceValue::Origin::Expression ? "expression"
                                            : shared->origin == SourceValue::Origin::Spread   ? "spread"
                                                                                              : "constant",
                                            codeInWords(shared->written));
        update_.differences.push_back({shared == nullptr ? GameOutcome::Written : GameOutcome::ByHand, line,
                                       name, inFile, formatJsonLine(value), reason});
    }

    /// Texts are often looked up in a translation, which mustn't fail every check for ever.
    void unknown(int line, const std::string& name, std::string_view code, const Json& value) {
        const bool isWording = value.is_string() && !Color::parse(value.get<std::string>());
        if (!reportedUnknown_.emplace(name, isWording).second) {
            return;
        }
        if (isWording) {
            update_.notices.push_back(fmt::format("Line {}: the text that {} gets from {} isn't compared.",
                                                  line, name, codeInWords(code)));
        } else {
            const bool whole = code.starts_with("...") || code.starts_with('[') || value.is_object();
            update_.differences.push_back({GameOutcome::ByHand, line, name, codeInWords(code),
                                           whole ? "its own values" : formatJsonLine(value),
                                           "only running the file would tell whether they agree"});
        }
    }

    void addBiomes(const Json& added) {
        const auto hidden = std::ranges::find(list_.parts, SourceValue::Type::Unknown, &SourceValue::type);
        const bool byHand = hidden != list_.parts.end();
        for (const Json& biome : added) {
            update_.differences.push_back(
                {byHand ? GameOutcome::ByHand : GameOutcome::Written, byHand ? hidden->line : list_.endLine,
                 biome["id"].get<std::string>(), "", "a biome",
                 byHand
                     ? fmt::format("it may come from {}, which isn't followed", codeInWords(hidden->written))
                     : ""});
        }
        if (added.empty() || byHand) {
            return;
        }
        editor_.append(list_, added, items_.empty() ? nullptr : &model_);
        std::vector<std::string> lacking;
        for (const SourceValue& part : model_.parts) {
            const auto has = [&part](const SourceValue* item) { return item->member(part.key) != nullptr; };
            if (!added.front().contains(part.key) && std::ranges::all_of(items_, has)) {
                lacking.push_back(part.key);
            }
        }
        if (!lacking.empty()) {
            update_.notices.push_back(fmt::format(
                "The file's biomes also have {}, which new ones need by hand.", listInWords(lacking)));
        }
        if (!items_.empty() && items_.back()->member("id")->origin != SourceValue::Origin::InPlace) {
            update_.notices.push_back(
                fmt::format("New biomes get their id as text, not as a constant like {}.",
                            codeInWords(items_.back()->member("id")->written)));
        }
    }

    void addNotices(const Json& biome) {
        std::vector<std::string> absent;
        for (const auto& member : biome.items()) {
            if (!keyInFile(member.key(), nullptr)) {
                absent.push_back(member.key());
            }
        }
        if (!absent.empty()) {
            update_.notices.push_back(fmt::format(
                "No biome in the file has {}, so none gets it. Give one the key, and all will follow.",
                listInWords(absent, "or")));
        }
        for (const auto& [spelling, key] : spellings_) {
            const auto isIt = [&name = key](const auto& member) { return isSameId(member.key(), name); };
            const auto members = biome[spelling.first].items();
            if (std::none_of(members.begin(), members.end(), isIt)) {
                update_.notices.push_back(fmt::format("The project has no {} {}, so that key stays as it is.",
                                                      spelling.first == "terrain" ? "terrain" : "good",
                                                      inQuotes(key)));
            }
        }
    }

    const Project& project_;
    const SourceValue& list_;
    SourceEditor editor_;
    std::vector<const SourceValue*> items_;
    SourceValue model_{.type = SourceValue::Type::Object};
    /// How the file spells each good and terrain.
    std::map<std::pair<std::string, std::string>, std::string> spellings_;
    std::set<std::pair<std::string, bool>> reportedUnknown_;
    GameUpdate update_;
};

} // namespace

Result<GameUpdate> updatedInPlace(const Project& project, std::string_view source, const SourceValue& list,
                                  SourceFormat format) {
    return GameUpdater(project, source, list, format).run();
}

} // namespace lw::io
