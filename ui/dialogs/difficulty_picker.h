#pragma once

#include "ui/dialogs/game_choice.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;
class QListWidget;
class QStackedLayout;

namespace nonet {

class Segments;

/// The three ways to say how hard a puzzle is to be: by level, by technique and by rating.
class DifficultyPicker : public QWidget {
    Q_OBJECT

public:
    explicit DifficultyPicker(const GameChoice& wish);

    /// Puts the player's wish into `choice`, and leaves its rules, size and symmetry.
    void applyTo(GameChoice& choice) const;
    /// Offers what these rules and this size allow. The choice must be a possible one.
    void present(const GameChoice& choice);
    void focusChoice();

signals:
    void changed();

private:
    enum class Way : std::uint8_t { Level, Technique, Rating };

    QWidget* makeLevels();
    QWidget* makeTechniques();
    QWidget* makeRatings();
    void presentLevels(const GameChoice& choice);
    void presentTechniques(const GameChoice& choice);
    void chooseRating(const QComboBox& moved, QComboBox& other);

    // Each is kept while another way is chosen, or rules that lack it.
    Way way_ = Way::Level;
    Level level_;
    Technique technique_;

    Segments* ways_;
    QStackedLayout* pages_;
    QButtonGroup* levels_;
    QListWidget* techniques_;
    /// Those in the list.
    std::vector<Technique> offered_;
    QLabel* idea_;
    std::vector<Rating> scale_;
    QComboBox* lowest_;
    QComboBox* highest_;
};

} // namespace nonet
