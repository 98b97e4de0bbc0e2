#pragma once

#include "core/placement/site_rule.h"

#include <QWidget>

class QBoxLayout;

namespace lw::app {

/// Edits a site rule as a tree of sentences.
class RuleEditor final : public QWidget {
    Q_OBJECT

public:
    explicit RuleEditor(std::vector<TileClass> classes, ClassesPerTile perTile = ClassesPerTile::One);

    const std::vector<TileClass>& classes() const { return classes_; }
    const SiteRule& rule() const { return rule_; }
    /// Emits nothing, and leaves the controls alone if they show this rule already.
    void setRule(const SiteRule& rule);

signals:
    void edited();
    void refused(const QString& message);

private:
    enum class ClassUse { Counted, LeftOut };

    void rebuild();
    /// Announces a change to the tree's shape, after which no control may use its part of the rule.
    void reshaped();
    void announce();
    void addGroup(QBoxLayout* column, SiteRule& group, QWidget* removeButton);
    void addPart(QBoxLayout* column, SiteRule& group, std::size_t index);
    void addClause(QBoxLayout* row, CountClause& clause);
    QWidget* numberField(const QString& name, int value, NumberRange range, std::function<void(int)> store);
    QWidget* classMenu(ClassSet& chosen, ClassUse use);

    std::vector<TileClass> classes_;
    ClassesPerTile perTile_;
    SiteRule rule_;
    /// The rule as the controls show it, always with a group at its top.
    SiteRule shown_;
    QWidget* content_ = nullptr;
};

} // namespace lw::app
