#include "app/publish/report/report_style.h"

#include "app/paint/theme.h"
#include "app/publish/html_table.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

constexpr std::string_view reportPageStyle = R"(
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { margin: 0 auto; padding: 12px 24px 48px; max-width: 1280px; background: var(--backdrop); color: var(--text);
  font: 14px/1.45 Inter, "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: break-word; }
header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 16px; margin-bottom: 10px; }
h1 { margin: 0; font-size: 24px; min-width: 0; }
h2 { margin: 0; font-size: 16px; }
h3 { margin: 20px 0 6px; font-size: 15px; }
p { margin: 4px 0; min-width: 0; }
a { color: var(--accent); }
b { font-weight: 600; }
.note { color: var(--muted); font-size: 12.5px; font-weight: 400; }
h2 .note { margin-left: 6px; }
.summary { display: grid; grid-template-columns: minmax(0, 8fr) minmax(0, 5fr); gap: 10px; margin-bottom: 20px; }
.summary.alone { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); }
.alone > :first-child { grid-row: span 2; }
.card, details { background: var(--surface); border: 1px solid var(--line); border-radius: 8px; }
.card { padding: 10px 16px; }
.card h2 { margin-bottom: 4px; }
dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0 14px; margin: 0; font-size: 13.5px; }
dt { grid-column: 1; color: var(--muted); }
dd { grid-column: 2; margin: 0; }
dt:not(:first-child), dt:not(:first-child) + dd { margin-top: 4px; }
dd, .troubles li { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; }
.verdict { margin: 0 0 2px; font-size: 18px; font-weight: 600; }
.good { color: var(--good); }
.bad { color: var(--error); }
.troubles, .findings, .villages { margin: 0; padding: 0; list-style: none; }
.troubles li, .findings li { margin: 3px 0; padding: 0 10px; border-left: 4px solid var(--warning); font-size: 13.5px; }
.findings li { margin: 8px 0; }
li.error { border-color: var(--error); }
li.passed { border-color: var(--good); }
li.accepted { border-color: var(--line); }
.villages { display: flex; flex-wrap: wrap; gap: 0 14px; }
.strength { width: 100%; font-size: 13.5px; }
.strength th, .strength td { padding: 1px 0 1px 8px; }
.strength th:first-child { padding-left: 0; overflow-wrap: anywhere; min-width: 7.5em; }
.strength tbody th, .strength td { border: 0; }
.strength td:nth-child(2) { width: 34%; }
.alone .strength td:nth-child(2) { width: 55%; }
.strength .mean { text-align: center; }
.bar { position: relative; height: 22px; margin: -1px 5px;
  background: linear-gradient(var(--muted), var(--muted)) center / 1px 100% no-repeat; }
.bar i { position: absolute; top: 5px; height: 12px; border-radius: 2px; }
.bar u { position: absolute; top: 6px; width: 10px; height: 10px; margin-left: -5px; border-radius: 50%;
  border: 2px solid var(--text); background: var(--surface); }
details { margin: 6px 0; }
summary { padding: 8px 16px; cursor: pointer; }
summary h2 { display: inline; margin-left: 4px; font-size: 15px; }
details > div { padding: 0 16px 14px; scroll-margin-top: 48px; }
details > div > h3:first-child { margin-top: 4px; }
details > div > ul:not([class]) { margin: 0; padding-left: 20px; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(440px, 100%), 1fr)); gap: 16px; }
img { display: block; max-width: 100%; height: auto; margin: 6px 0; border-radius: 6px; }
@media screen and (max-width: 960px) { .summary, .summary.alone { grid-template-columns: minmax(0, 1fr); } }
@media screen and (max-width: 600px) {
  body { padding: 8px 8px 32px; }
  .card, summary, details > div { padding-inline: 10px; }
  dl, dd, .troubles li { display: block; }
  dd { margin: 4px 0; }
  .card h2 .note { display: block; margin: 0; }
}
@page { margin: 12mm; }
@media print {
  body { padding: 0; background: none; font-size: 12px; }
  .summary, .summary.alone { grid-template-columns: minmax(0, 1fr); break-after: page; }
  dd, .troubles li { display: block; }
  dl, .strength, .troubles li, .findings li { font-size: 12px; }
  .charts { grid-template-columns: 1fr 1fr; }
  details { border: 0; }
  details::details-content { content-visibility: visible; }
  summary { list-style: none; padding: 16px 0 4px; border-bottom: 1px solid var(--muted); }
  summary h2 { margin: 0; }
  details > div { padding: 6px 0 0; }
  tr, img, li, .card { break-inside: avoid; }
  summary, h3 { break-after: avoid; }
}
)";

std::string reportColors(const Theme& theme) {
    std::string colors = theme.isDark ? "color-scheme: dark; --good: #6fcf8f;" : "--good: #1c7a3e;";
    for (const auto& [name, color] : {std::pair{"backdrop", theme.backdrop},
                                      {"surface", theme.surface},
                                      {"line", theme.line},
                                      {"text", theme.text},
                                      {"muted", theme.muted},
                                      {"accent", theme.accent},
                                      {"warning", theme.warning},
                                      {"error", theme.error}}) {
        colors += fmt::format(" --{}: {};", name, color.name().toStdString());
    }
    return ":root { " + colors + " }";
}

} // namespace

std::string reportStyle() {
    return fmt::format("\n{}\n@media screen and (prefers-color-scheme: dark) {{ {} }}{}{}",
                       reportColors(Theme::light()), reportColors(Theme::dark()), htmlTableStyle(),
                       reportPageStyle);
}

} // namespace lw::app
