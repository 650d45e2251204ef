/* An example mode, which is a whole game: a snake that grows as it eats.
 *
 *     meson setup build && meson compile -C build
 *     agdoom --plugin-dir build --mode snake
 *
 * See agdoom-plugin(7). MIT licence: copy it, and give the copy an id of its own. */
#include <agdoom/mode.h>

#include <stdio.h>
#include <stdlib.h>

/* A square is two cells wide. With one line of text above, the field fits the smallest screen. */
enum { WIDTH = 30, HEIGHT = 19, SQUARES = WIDTH * HEIGHT };
enum { TICKS_A_SECOND = 32, TICKS_A_STEP = 4, FIRST_LENGTH = 3 };

/* The actions, in the order of their table. */
enum { NORTH, EAST, SOUTH, WEST, LEAVE, ACTIONS };

struct Snake {
    uint64_t chance;
    int lasts[SQUARES]; /* for how many more steps the snake covers each square */
    int head;
    int food;
    int length;
    int heading;
    int wish; /* the heading that the player has chosen for the next step */
    int ticks;
};

/* The RNG is seeded from the launch, so that --script replays the same game. */
static void drop_food(struct Snake* self) {
    self->chance = self->chance * 6364136223846793005U + 1;
    self->food = (int)((self->chance >> 33) % SQUARES);
}

static void* create(const agd_host* host, const agd_launch* launch) {
    struct Snake* self = malloc(sizeof *self);
    if (self == NULL) {
        host->fail(host, AGD_FAULT_ENVIRONMENT, "snake: out of memory");
        return NULL;
    }
    *self = (struct Snake){.chance = launch->seed, .head = SQUARES / 2, .length = FIRST_LENGTH};
    drop_food(self);
    return self;
}

/* The field wraps around, and a snake that bites itself starts small again. */
static void step(struct Snake* self) {
    static const int east[] = {0, 1, 0, WIDTH - 1};
    static const int south[] = {HEIGHT - 1, 0, 1, 0};
    self->heading = self->wish;
    const int x = (self->head + east[self->heading]) % WIDTH;
    const int y = (self->head / WIDTH + south[self->heading]) % HEIGHT;
    self->head = y * WIDTH + x;
    const bool bitten = self->lasts[self->head] > 1;
    for (int i = 0; i < SQUARES; ++i) {
        self->lasts[i] = self->lasts[i] > 0 && !bitten ? self->lasts[i] - 1 : 0;
    }
    self->length = bitten ? FIRST_LENGTH : self->length;
    if (self->head == self->food) {
        ++self->length;
        drop_food(self);
    }
    self->lasts[self->head] = self->length;
}

/* Change the game state only in ticks, since scripts and recordings hold input tick by tick. */
static uint32_t tick(void* instance, const agd_tick* tick) {
    struct Snake* self = instance;
    for (int way = NORTH; way <= WEST; ++way) {
        if ((tick->held >> way & 1) != 0 && way != (self->heading + 2) % 4) {
            self->wish = way;
        }
    }
    self->ticks = (self->ticks + 1) % TICKS_A_STEP;
    if (self->ticks == 0) {
        step(self);
    }
    return AGD_MODE_RUNNING;
}

static uint32_t event(void* self, const agd_event* event) {
    (void)self;
    if (event->type == AGD_EVENT_FOCUS_LOST) {
        return AGD_MODE_WAITING; /* a pause, until the next key */
    }
    return event->action == LEAVE ? AGD_MODE_QUIT : AGD_MODE_RUNNING;
}

/* This game draws only text. For a picture that goes through a renderer, call frame->begin_view. */
static bool draw(void* instance, const agd_frame* frame) {
    const struct Snake* self = instance;
    const int columns = frame->overlay.columns;
    const int left = (columns - 2 * WIDTH) / 2;
    const int top = (frame->overlay.rows - HEIGHT - 1) / 2;
    agd_cell* const corner = &frame->overlay.cells[top * columns + left];

    char title[2 * WIDTH];
    snprintf(title, sizeof title, "Length %d", self->length);
    for (int i = 0; title[i] != '\0'; ++i) {
        corner[i] = (agd_cell){(uint32_t)title[i], 0xFFFFFF, 0x000000};
    }
    for (int i = 0; i < SQUARES; ++i) {
        agd_cell* square = &corner[(1 + i / WIDTH) * columns + 2 * (i % WIDTH)];
        if (self->lasts[i] > 0) {
            square[0] = (agd_cell){'[', 0x103010, 0x50E060};
            square[1] = (agd_cell){']', 0x103010, 0x50E060};
        } else {
            square[0] = (agd_cell){i == self->food ? '(' : ' ', 0xFF6050, 0x202830};
            square[1] = (agd_cell){i == self->food ? ')' : ' ', 0xFF6050, 0x202830};
        }
    }
    return true;
}

static const agd_mode mode = {
    .size = sizeof mode,
    .tick_rate = TICKS_A_SECOND,
    .create = create,
    .destroy = free,
    .event = event,
    .tick = tick,
    .draw = draw,
};

/* Each action becomes a key under [keys] in the config, and a word that scripts can use. */
#define ACTION(how, called, meaning, keys)                                                         \
    {.size = sizeof(agd_action),                                                                   \
     .style = (how),                                                                               \
     .name = (called),                                                                             \
     .help = (meaning),                                                                            \
     .default_keys = (keys)}

static const agd_action actions[ACTIONS] = {
    [NORTH] = ACTION(AGD_ACTION_TRIGGER, "north", "Go up", "up w"),
    [EAST] = ACTION(AGD_ACTION_TRIGGER, "east", "Go right", "right d"),
    [SOUTH] = ACTION(AGD_ACTION_TRIGGER, "south", "Go down", "down s"),
    [WEST] = ACTION(AGD_ACTION_TRIGGER, "west", "Go left", "left a"),
    [LEAVE] = ACTION(AGD_ACTION_COMMAND, "leave", "Quit", "escape q"),
};

static const agd_descriptor descriptor = {
    .size = sizeof descriptor,
    .id = "snake",
    .name = "Snake",
    .version = "1.0",
    .interface_id = AGD_MODE_INTERFACE,
    .functions = &mode,
    .actions = actions,
    .action_count = ACTIONS,
};

const agd_entry agd_plugin_entry = {
    .size = sizeof agd_plugin_entry,
    .abi_version = AGD_ABI_VERSION,
    .descriptor_count = 1,
    .descriptors = &descriptor,
};
