// The drawings of the pieces, on a square of 100, standing on the line y = 87.
#include "formats/drawing/artwork.h"

static const struct artwork_layer KING[] = {
    {PART_ROD, "M50 8 L50 26 M43 15 L57 15"},
    {PART_BODY, "M50 25 C44 25 40.5 30 41.5 36 C42.5 43 47 50 50 58 |"},
    {PART_SHEEN, "M50 31 C44.5 31 47 39 50 45 C53 39 55.5 31 50 31"},
    {PART_BODY, "M50 54 C46 44 39 35 28 35 C18 35 12 42 12 49 C12 57 20 62 27 67 L28 75 L26 84 "
                "C32 87.5 42 88 50 88 |"},
    {PART_LINE, "M27 67 C38 62.5 62 62.5 73 67 M28 76 C38 72 62 72 72 76 M50 54 L50 63"},
    {PART_SHEEN, "M43 56 C40 47 35 41 28 41 C17 41 14 53 28 60 "
                 "M57 56 C60 47 65 41 72 41 C83 41 86 53 72 60"},
    {0},
};

static const struct artwork_layer QUEEN[] = {
    {PART_BODY, "M50 20 L42.5 53 L31.5 23 L29.5 55 L14 32 L23 62 C26 65 29 69 29 73 "
                "C29 78 26 80 24.5 84 C31 87.5 42 88 50 88 |"},
    {PART_LINE, "M26 66 C38 61 62 61 74 66 M28.6 76 C38 72 62 72 71.4 76"},
    {PART_BODY, "O50 14.5 4.8 O30.5 18.5 4.8 O69.5 18.5 4.8 O12.5 27.5 4.8 O87.5 27.5 4.8"},
    {0},
};

static const struct artwork_layer ROOK[] = {
    {PART_BODY, "M50 15 L44.5 15 L44.5 22 L36.5 22 L36.5 15 L26 15 L26 31 L34 38 L32.5 65 L27 71 "
                "L27 78 L21 78 L21 87 L50 87 |"},
    {PART_LINE, "M26 31 L74 31 M34 38 L66 38 M32.5 65 L67.5 65 M27 78 L73 78"},
    {0},
};

static const struct artwork_layer BISHOP[] = {
    {PART_BODY, "M50 70 L45.5 70 C45.5 77 40 78.5 32 78.5 C24 78.5 19 78.5 14.5 82.5 L18 88 "
                "C23 85 28 87 35 87 C42 87 47 85.5 50 81.5 |"},
    {PART_BODY, "M50 18 C42 24 31 32 31 44 C31 51 35 56 39 59 L35.5 70 C40 72.5 46 73 50 73 |"},
    {PART_LINE, "M39 59 C45 57 55 57 61 59 M37.3 66 C44 64 56 64 62.7 66 "
                "M50 33 L50 48 M43 40 L57 40"},
    {PART_BODY, "O50 13.5 4.6"},
    {0},
};

#define HORSE_HEAD                                                                                 \
    "M31 87 C31 73 46 68 48 50 C44 55 38 57 34 59 C31 61 29 66 25 67 C20 68 13 64 13 58 "          \
    "C13 53 20 45 23 38 C25 32 28 28 32 25 L31 12 L41 20 L47 11 L51 21 C74 24 84 48 83 87 Z"
#define HORSE_FACE "M29.5 39 C30 34.5 33 32.5 37.5 32.5 C37 37 34 39 29.5 39 Z O19.5 56.5 2"

static const struct artwork_layer KNIGHT[] = {
    {PART_BODY, HORSE_HEAD},
    {PART_SPOT, HORSE_FACE},
    {PART_LINE, "M53 28.5 C69 33 76 53 76 81 M48 50 C49.5 47 50 45 50 42 M23 66.5 L26.5 61"},
    {0},
};

static const struct artwork_layer PAWN[] = {
    {PART_BODY, "M50 46 L43 46 C43 58 39 65 33 70 C28 74 26 80 26 87 L50 87 |"},
    {PART_BODY, "M50 40 L42 40 C37 41 34.5 45 34.5 49 L50 49 |"},
    {PART_BODY, "O50 29 11.5"},
    {0},
};

static const struct artwork_layer CAMEL[] = {
    {PART_BODY, "M9 28 C9 23 15 21 20 19 L26 14 L28 21 C33 26 29 41 35 45 C40 46 39 26 48 26 "
                "C55 26 54 38 59 38 C63 38 62 27 69 27 C77 27 78 41 83 47 C87 52 85 60 83 65 "
                "L85 87 L75 87 L73 66 C66 70 55 70 49 67 L47 87 L37 87 L37 64 "
                "C25 61 18 50 19 33 C14 34 9 33 9 28 Z"},
    {PART_SPOT, "O22 25 2"},
    {PART_ROD, "M84 49 C89 53 90 59 90 65"},
    {0},
};

static const struct artwork_layer ZEBRA[] = {
    {PART_BODY, HORSE_HEAD},
    {PART_SPOT, HORSE_FACE},
    {PART_SPOT, "M55 22 L60.5 24 L46 38 Z M68 30.5 L72 35 L54 46 Z M76.5 43 L78.5 49 L55 56 Z "
                "M80.5 57 L82 63.5 L52 67 Z M82.5 72 L83 78 L46 78 Z M19.5 45 L21.5 41 L34 51 Z"},
    {0},
};

static const struct artwork_layer GIRAFFE[] = {
    {PART_ROD, "M39 21 L37 11 M47 21 L48 11 O36.8 10 1.3 O48.2 10 1.3"},
    {PART_BODY, "M40 87 C44 72 45 55 43 40 C37 42 31 45 25 45 C19 45 17 38 21 35 "
                "C27 30 33 20 42 19.5 C46 19 49 20 51 22 C55 17 61 16 66 17 C65 23 61 27 56 29 "
                "C59 50 66 70 78 87 Z"},
    {PART_SPOT, "O39 28.5 2.3 O24 39 1.4 M49 40 L54 38 L55.5 45 L50 47 Z "
                "M49.5 53 L57 50.5 L59 57 L52 60.5 Z M48.5 66 L55 65.5 L56 73 L48 74 Z "
                "M59.5 63.5 L62.5 62.5 L66 71 L61 72.5 Z M47 78.5 L56 78 L56 83 L46 83 Z "
                "M61 77.5 L68 76 L71.5 83 L61 83 Z"},
    {0},
};

static const struct artwork_layer ELEPHANT[] = {
    {PART_BODY, "M47 28 C60 22 86 24 87 50 C87 58 85 64 85 70 L86 87 L71 87 L70 70 "
                "C65 72 59 72 54 70 L53 87 L38 87 L38 62 C33 61 28 58 25 54 "
                "C22 62 23 70 26 76 L18 80 C11 70 11 55 13 43 C15 22 36 17 47 28 Z"},
    {PART_LINE, "M39 32 C52 24 62 36 57 49 C53 60 41 58 38 47"},
    {PART_SPOT, "O26 39 2.4"},
    {PART_ROD, "M87 48 C91 53 91 59 91 65 M26 54 C20 60 12 61 7 57"},
    {0},
};

static const struct artwork_layer GRASSHOPPER[] = {
    {PART_ROD, "M20 46 C19 32 24 20 36 14 M16 47 C11 37 10 28 13 18 "
               "M31 66 L25 76 L26 87 L20 87 M42 69 L45 78 L41 87 L36 87"},
    {PART_BODY, "M27 48 C45 46 72 54 91 66 C76 75 44 74 26 65 Z"},
    {PART_LINE, "M39 48.5 C42 55 41 63 37 69"},
    {PART_ROD, "M73 27 L81 87 L89 87"},
    {PART_BODY, "M49 63 C46 51 61 35 73 25 C72 40 67 56 58 65 C55 68 50 67 49 63 Z"},
    {PART_SHEEN, "M50 52 C44 66 57 73 64 57"},
    {PART_BODY, "M20 44 C28 44 32 51 30 59 C28 66 22 71 16 71 C10 68 7 44 20 44 Z"},
    {PART_SPOT, "O19 53.5 3"},
    {0},
};

static const struct artwork_layer CANNON[] = {
    {PART_BODY, "O82 62 4"},
    {PART_BODY, "M12 33 L21 17 L27 21 L27 23 L73 43 C88 51 76 73 61 64 L19 36 L17 36 Z"},
    {PART_LINE, "M27 23 L19 36 M38 28 L30 43"},
    {PART_BODY, "M52 61 L88 80 L88 87 L78 87 L46 73 Z"},
    {PART_BODY, "O47 67 20"},
    {PART_LINE, "O47 67 14.5 M47 53 L47 81 M34.8 60 L59.2 74 M34.8 74 L59.2 60"},
    {PART_SPOT, "O47 67 4"},
    {0},
};

static const struct artwork_layer WAZIR[] = {
    {PART_BODY, "M50 62 L36 62 C36 71 33 76 26 80 L26 87 L50 87 |"},
    {PART_BODY, "M50 12 C46 24 22 27 22 46 C22 56 29 62 35 66 L50 66 |"},
    {PART_LINE, "M35 66 L65 66"},
    {PART_SPOT, "M50 32 L46.5 32 L46.5 41.5 L37 41.5 L37 48.5 L46.5 48.5 L46.5 58 L50 58 |"},
    {0},
};

static const struct artwork_layer FERZ[] = {
    {PART_BODY, "M50 58 L41 58 C41 70 35 76 27 80 L27 87 L50 87 |"},
    {PART_BODY, "M50 12 L22 41 L50 70 |"},
    {PART_SPOT, "M50 36.5 L43 29.5 L38.5 34 L45.5 41 L38.5 48 L43 52.5 L50 45.5 |"},
    {0},
};

static const struct artwork_layer DABBABA[] = {
    {PART_BODY, "M50 14 L24 35 L31 35 L27 56 L17 56 L17 75 L50 75 |"},
    {PART_LINE, "M31 35 L69 35 M27 56 L73 56"},
    {PART_SPOT, "M50 40 C47 40 45.5 42 45.5 45 L45.5 51 L50 51 |"},
    {PART_BODY, "O32 76 11 O68 76 11"},
    {PART_SPOT, "O32 76 4 O68 76 4"},
    {0},
};

static const struct artwork_layer LANCE[] = {
    {PART_BODY, "M50 46 L45.5 46 L45.5 70 C44 76 37 79 29 80 L29 87 L50 87 |"},
    {PART_BODY, "M50 9 C47 20 41 29 35 37 L45 49 L50 49 |"},
    {PART_LINE, "M50 24 L50 43"},
    {PART_BODY, "M50 49 L35 49 C31 49 31 56 35 56 L50 56 |"},
    {0},
};

static const struct artwork_layer HORSESHOE[] = {
    {PART_BODY, "M50 15 C29 15 17 30 17 48 C17 60 22 70 27 78 L21 80 L23 87 L43 85 "
                "C41 72 34 62 34 49 C34 38 41 32 50 32 |"},
    {PART_SPOT, "O39 25.5 2.4 O28 37 2.4 O25.7 52 2.4 O30.5 67 2.4 "
                "O61 25.5 2.4 O72 37 2.4 O74.3 52 2.4 O69.5 67 2.4"},
    {0},
};

static const struct artwork_layer COMMONER[] = {
    {PART_BODY, "M50 55 L41 55 C27 59 20 68 20 87 L50 87 |"},
    {PART_LINE, "M37 57 L50 72 L63 57 M50 72 L50 87"},
    {PART_BODY, "O50 42 15"},
    {PART_BODY, "M50 13 C41 13 36 19 35 27 C29 28 23 31 21 36 L50 36 |"},
    {PART_LINE, "M35 28 L65 28"},
    {0},
};

static const struct artwork_layer HELMET[] = {
    {PART_BODY, "M50 10 C45 15 44 21 46 29 L50 29 |"},
    {PART_BODY, "M50 25 C34 25 25 37 25 52 C25 66 24 74 19 80 C27 85 36 87 43 87 L50 87 |"},
    {PART_SPOT, "M50 66 L46.5 64 L46.5 52 L32 50 C32 57 36 60 41 61 L43.5 81 L50 81 |"},
    {PART_LINE, "M26 44 C38 40 62 40 74 44"},
    {0},
};

static const struct artwork_layer WIZARD[] = {
    {PART_BODY, "M50 68 C30 68 13 72 13 78 C13 84 32 87 50 87 |"},
    {PART_BODY, "M28 73 C35 55 38 30 52 17 C59 11 70 14 76 23 C70 21 64 22 62 27 "
                "C61 42 66 58 72 73 C60 79 40 79 28 73 Z"},
    {PART_SPOT, "M50 45 L47.3 53 L39 53 L45.7 58 L43.2 66 L50 61 |"},
    {PART_SHEEN, "M29 74 C40 79 60 79 71 74"},
    {0},
};

static const struct artwork_layer SHIELD[] = {
    {PART_BODY, "M50 13 C42 19 31 21 21 21 C19 52 26 75 50 88 |"},
    {PART_SPOT, "M50 36 L24 56 L29.5 67 L50 51 |"},
    {0},
};

static const struct artwork_layer BOW[] = {
    {PART_ROD, "M13 59 L50 76 L87 59 M50 24 L50 83 M43 89 L50 82 L57 89"},
    {PART_BODY, "M50 35 C32 35 22 45 18 54 L10 56 L13 61 L22 59 C28 50 37 45 50 45 |"},
    {PART_BODY, "M50 9 L40 27 L50 24 |"},
    {0},
};

#define SHOGI_TILE "M50 13 L28 23 L19 87 L50 87 |"

static const struct artwork_layer GOLD[] = {
    {PART_BODY, SHOGI_TILE},
    {PART_SPOT, "O50 55 9"},
    {PART_LINE, "M50 36 L50 41 M50 69 L50 74 M31 55 L36 55 M64 55 L69 55 M36.5 41.5 L40 45 "
                "M63.5 41.5 L60 45 M36.5 68.5 L40 65 M63.5 68.5 L60 65"},
    {0},
};

#define CRESCENT "M58 38 C30 32 26 76 56 73 C60 72.5 64 70 66 66 C46 71 40 46 58 38 Z"

static const struct artwork_layer SILVER[] = {{PART_BODY, SHOGI_TILE}, {PART_SPOT, CRESCENT}, {0}};

// Parts of compound figures.

static const struct artwork_layer MOON[] = {{PART_BODY, CRESCENT}, {0}};
static const struct artwork_layer HORN[] = {{PART_BODY, "M24 37 L8 13 L32 27 Z"}, {0}};
static const struct artwork_layer CROSS[] = {{PART_ROD, "M50 8 L50 42 M40 19 L60 19"}, {0}};

static const struct artwork_layer CROWN[] = {
    {PART_BODY, "M50 9 L42 21 L29 12 L34 32 L50 32 |"},
    {0},
};

static const struct artwork_layer BATTLEMENTS[] = {
    {PART_BODY, "M50 62 L44 62 L44 68 L35 68 L35 58 L22 58 L22 74 L27 78 L27 87 L50 87 |"},
    {PART_LINE, "M26 77 L74 77"},
    {PART_SHEEN, "M35 63 L35 68 L44 68 L44 62 L56 62 L56 68 L65 68 L65 63"},
    {0},
};

static const struct artwork_layer MITRE[] = {
    {PART_BODY, "M50 21 C42 28 32 36 32 48 C32 56 36 61 40 65 C40 74 36 78 30 80 L30 87 L50 87 |"},
    {PART_LINE, "M50 38 L50 54 M43 45 L57 45 M40 65 L60 65"},
    {PART_BODY, "O50 16 4.6"},
    {0},
};

static const struct artwork_layer TOKEN[] = {
    {PART_BODY, "O50 50 37"}, {PART_LINE, "O50 50 31"}, {0}};

// clang-format off
#define WHOLE(layers) {layers, 1, {0, 0}}

const struct artwork ARTWORKS[] = {
    {"king", "", "K", NULL, {WHOLE(KING)}},
    {"queen", "", "Q", NULL, {WHOLE(QUEEN)}},
    {"rook", "chariot,castle", "R", NULL, {WHOLE(ROOK)}},
    {"bishop", "", "B", NULL, {WHOLE(BISHOP)}},
    {"knight", "", "N", NULL, {WHOLE(KNIGHT)}},
    {"pawn", "", "fF", NULL, {WHOLE(PAWN)}},
    {"camel", "dromedary", "C", "🐫", {WHOLE(CAMEL)}},
    {"zebra", "", "Z", "🦓", {WHOLE(ZEBRA)}},
    {"giraffe", "", "", "🦒", {WHOLE(GIRAFFE)}},
    {"elephant", "alfil", "A,nA,FA", "🐘", {WHOLE(ELEPHANT)}},
    {"grasshopper", "locust,cricket,hopper", "gQ,gR,gB", "🦗", {WHOLE(GRASSHOPPER)}},
    {"cannon", "pao", "pR", "💣", {WHOLE(CANNON)}},
    {"archer", "vao,bow,arrow", "pB", "🏹", {WHOLE(BOW)}},
    {"nightrider", "knightrider,night rider", "NN", "🌙",
     {{MOON, 0.85, {36, -22}}, {KNIGHT, 0.8, {-1, 17.4}}}},
    {"unicorn", "", "", "🦄", {WHOLE(HORN), WHOLE(KNIGHT)}},
    {"archbishop", "cardinal,princess,janus", "BN", "♝♞",
     {{MITRE, 1, {21, 0}}, {KNIGHT, 0.68, {-1, 27.8}}}},
    {"chancellor", "marshal,marshall,empress", "RN", "♜♞",
     {{KNIGHT, 0.76, {9, 1}}, WHOLE(BATTLEMENTS)}},
    {"amazon", "maharajah,superqueen", "QN", "♛♞",
     {{KNIGHT, 0.82, {9, 15.7}}, {CROWN, 1, {-4, 1}}}},
    {"centaur", "", "KN", "♚♞", {{CROSS, 1, {19, 2}}, {KNIGHT, 0.85, {3, 13}}}},
    {"dragon", "dragon king,crowned rook", "RF", "♜♚",
     {{CROWN, 1, {0, 0}}, {ROOK, 0.7, {15, 26.1}}}},
    {"missionary", "dragon horse,crowned bishop", "BW", "♝♚",
     {{BISHOP, 0.8, {10, 17}}, {CROWN, 0.85, {7.5, 4}}}},
    {"horse", "mao", "nN", "🐴", {WHOLE(HORSESHOE)}},
    {"wazir", "vizier", "W", "👳", {WHOLE(WAZIR)}},
    {"ferz", "fers,advisor,adviser", "F", "🔶", {WHOLE(FERZ)}},
    {"dabbaba", "dabbabah,war machine", "D,nD,WD", "🏰", {WHOLE(DABBABA)}},
    {"lance", "spear,pike", "fR", "🔱", {WHOLE(LANCE)}},
    {"commoner", "man,mann,peasant", "K", "👤", {WHOLE(COMMONER)}},
    {"soldier", "sergeant,infantry", "fsW,fW", "💂", {WHOLE(HELMET)}},
    {"champion", "guard,shield,squire", "WAD", "🔰", {WHOLE(SHIELD)}},
    {"wizard", "witch,mage", "FC", "🧙", {WHOLE(WIZARD)}},
    {"gold", "", "WfF", "🥇", {WHOLE(GOLD)}},
    {"silver", "", "FfW", "🥈", {WHOLE(SILVER)}},
};

const struct artwork ARTWORK_TOKEN = {"token", "", "", NULL, {WHOLE(TOKEN)}};
// clang-format on

const size_t ARTWORK_COUNT = LENGTH(ARTWORKS);
