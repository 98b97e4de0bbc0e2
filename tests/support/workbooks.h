#pragma once

#include <map>
#include <string>
#include <vector>

// Workbooks put together by hand, with none of the libraries that the product uses.
namespace lw::test {

std::string zipOf(const std::map<std::string, std::string>& parts);

/// Each sheet's name, and its whole XML. Style 1 shows h:mm, 2 a date and 3 a percentage.
std::string xlsxOfXml(const std::vector<std::pair<std::string, std::string>>& sheets);
/// Each sheet's name, and its cells with | between them and a line for each row. Numbers become numbers.
std::string xlsxOf(const std::vector<std::pair<std::string, std::string>>& sheets);
std::string xlsxSheetXml(const std::string& cells);

std::string odsOfXml(const std::string& content);
/// The content of a workbook with one sheet, Goods, of these rows.
std::string odsContent(const std::string& rows);

/// Of a colony on another planet, as LibreOffice saved it. `suffix` is xlsx or ods.
std::string colonyWorkbook(const std::string& suffix);

} // namespace lw::test
