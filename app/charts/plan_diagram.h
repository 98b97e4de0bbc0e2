#pragma once

#include "app/paint/theme.h"
#include "core/planner/plan.h"
#include "core/project/project.h"

#include <QImage>

#include <map>

class QPainter;

namespace lw::app {

/// A plan as a row of village cards, with a lane under them for each good that is moved or delivered. Lanes
/// never cross, however many villages there are. Where the cards are too narrow for names, the buildings are
/// listed once, at the left, and each card has only its counts.
class PlanDiagram {
public:
    /// The plan must have villages. Those that `before` lacks are marked as new.
    PlanDiagram(Project project, planner::Plan plan, std::vector<bool> isNew = {});

    const planner::Plan& plan() const { return plan_; }
    const Project& project() const { return project_; }

    int leastWidth() const;
    int bestWidth() const;
    /// Everything below is for this room, which it may exceed.
    void fitTo(QSize room);
    QSize size() const { return size_; }

    /// `pins` also shows the buttons of villages that aren't pinned.
    void paint(QPainter& painter, const Theme& theme, bool pins,
               std::optional<std::size_t> litLane = {}) const;

    QRect cardOf(std::size_t village) const;
    QRect pinButtonOf(std::size_t village) const;
    std::optional<std::size_t> villageAt(QPoint point) const;
    std::optional<std::size_t> laneAt(QPoint point) const;
    /// The shipments that are too small to draw.
    const std::vector<planner::Shipment>& trickles() const { return trickles_; }
    /// Plain text.
    QString tipAt(QPoint point) const;

private:
    struct Lane {
        village::GoodIndex good = 0;
        /// Into baskets, an hour.
        double delivered = 0;
        /// By village: what it sends or, below 0, what is sent to it.
        std::vector<double> sent;
        /// What the capital sends in trickles, less what reaches it in them.
        double undrawn = 0;
    };

    void measureNames();
    bool isTrickle(const planner::Shipment& shipment) const;
    bool compact() const;
    bool countsWorkers() const;
    QRect keyBox() const;
    QString worksTip(const planner::Works& works) const;
    QString shipmentText(const planner::Shipment& shipment) const;
    QRect basketCard() const;
    QRect worksBox(std::size_t village, std::size_t works) const;
    int laneY(std::size_t lane) const;
    double thicknessOf(double perHour) const;
    const QImage& groundOf(const planner::Pin& place) const;

    void paintBasket(QPainter& painter, const Theme& theme) const;
    void paintSharedRows(QPainter& painter, const Theme& theme) const;
    void paintCard(QPainter& painter, const Theme& theme, std::size_t index, bool pins) const;
    void paintWorks(QPainter& painter, const Theme& theme, std::size_t village, std::size_t index) const;
    void paintLane(QPainter& painter, const Theme& theme, std::size_t index) const;
    void paintKey(QPainter& painter, const Theme& theme) const;

    Project project_;
    planner::Plan plan_;
    std::vector<bool> isNew_;
    std::vector<Lane> lanes_;
    double largestFlow_ = 0;
    std::vector<planner::Shipment> trickles_;
    /// Those that any village has, in the project's order.
    std::vector<std::size_t> buildings_;
    // Wide enough for the names in this plan.
    int basketWidth_ = 0;
    int narrowestCard_ = 0;
    int namedCard_ = 0;

    QSize size_;
    int left_ = 0;
    int cardWidth_ = 0;
    int cardHeight_ = 0;
    int lanePitch_ = 0;
    /// By biome and seed.
    mutable std::map<std::pair<std::size_t, Seed>, QImage> grounds_;
};

} // namespace lw::app
