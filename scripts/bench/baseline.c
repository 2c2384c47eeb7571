/* The scalar C baseline: xoshiro256++, one unbiased draw a die, and a histogram of the result.
   Usage: baseline salvo|dirtside|chits|torpedoes|battle TRIALS. Prints CPU seconds and the mean result. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct { uint64_t a, b, c, d; } Generator;

static inline uint64_t turn(uint64_t x, int by) { return x << by | x >> (64 - by); }

static inline uint64_t next(Generator *g) {
  uint64_t out = turn(g->a + g->d, 23) + g->a, shifted = g->b << 17;
  g->c ^= g->a;
  g->d ^= g->b;
  g->b ^= g->c;
  g->a ^= g->d;
  g->c ^= shifted;
  g->d = turn(g->d, 45);
  return out;
}

static inline int die(Generator *g, uint32_t sides) {
  uint64_t scaled = (next(g) >> 32) * sides;
  if (__builtin_expect((uint32_t)scaled < sides, 0))
    while ((uint32_t)scaled < -sides % sides) scaled = (next(g) >> 32) * sides;
  return (int)(scaled >> 32) + 1;
}

/* d12 + 5d8 against d6+2 */
static inline int salvo(Generator *g) {
  int defence = die(g, 6) + 2, damage = 5 * (die(g, 12) > defence);
  for (int i = 0; i < 5; i++) damage += die(g, 8) > defence;
  return damage;
}

/* HKP/3 at medium range against armour 3: d6 and d8 against two d8 */
static inline int dirtside(Generator *g) {
  int quality = die(g, 8), level = die(g, 8), defence = quality > level ? quality : level;
  return (die(g, 6) > defence) + (die(g, 8) > defence);
}

/* Two pulse torpedoes at 6 inches: d8 + 2d12 against d6, for d4 or d8 */
static inline int torpedoes(Generator *g) {
  int defence = die(g, 6), crew = die(g, 8) > defence, damage = 0;
  for (int i = 0; i < 2; i++) {
    int hit = crew + (die(g, 12) > defence);
    damage += (hit > 0) * die(g, hit == 2 ? 8 : 4);
  }
  return damage;
}

/* The same HKP/3 hit by chits. Each chit is a bit field, so a hand is scored by adding. */
enum { SPECIAL = 1 << 8, BOOM = 1 << 12, FIRER = 1 << 16, CHITS = 119 };
static int pot[CHITS];

static void fill_pot(void) {
  const int kinds[][2] = {{0, 33}, {1, 30}, {2, 22}, {3, 15}, {SPECIAL, 12}, {BOOM, 5}, {FIRER, 2}};
  for (int kind = 0, at = 0; kind < 7; kind++)
    for (int i = 0; i < kinds[kind][1]; i++) pot[at++] = kinds[kind][0];
}

static inline int chits(Generator *g) {
  int hand = 0;
  for (int i = 0; i < 3; i++) {
    int at = i + die(g, CHITS - i) - 1, chit = pot[at];
    pot[at] = pot[i];
    pot[i] = chit;
    hand += chit;
  }
  int total = hand & 255, destroyed = (total > 3) | (hand >= BOOM), damaged = !destroyed & (total == 3);
  return (hand < FIRER) * (3 * destroyed + 2 * damaged + (!destroyed & !damaged & (hand >= SPECIAL)));
}

/* Five destroyers against a battleship at 10 inches, under FMA, split and in-order. Batteries are counted by their dice. */
typedef struct { int boxes, rows, batteries[4], firecons, screens, pdaf, drive; } Ship;
typedef struct { Ship fresh; int hull_die, marks[4]; } Class;

static const Class DESTROYER = {{7, 0, {0, 1, 2, 0}, 1, 0, 2, 2}, 10, {4, 0}};
static const Class BATTLESHIP = {{24, 0, {0, 0, 1, 4}, 3, 2, 4, 2}, 6, {18, 12, 6, 0}};

static inline int spared(Generator *g, int systems, int lost_on) {
  int left = 0;
  for (int i = 0; i < systems; i++) left += die(g, 6) < lost_on;
  return left;
}

static inline void strike(Generator *g, int dice, int firecons, Ship *target, const Class *class) {
  int defence = die(g, class->hull_die) + target->screens;
  target->boxes -= dice * (die(g, 6 + 2 * firecons) > defence);
  for (int i = 0; i < dice; i++) target->boxes -= die(g, 8) > defence;
  while (target->boxes > 0 && target->boxes <= class->marks[target->rows]) {
    int lost_on = 6 - target->rows++;
    for (int size = 1; size <= 3; size++) target->batteries[size] = spared(g, target->batteries[size], lost_on);
    target->firecons = spared(g, target->firecons, lost_on);
    target->screens = spared(g, target->screens, lost_on);
    target->pdaf = spared(g, target->pdaf, lost_on);
    if (target->drive) target->drive -= die(g, 6) >= lost_on;
  }
}

/* One ship's go. Returns how many enemies it destroyed, or -1 when it cannot fire. */
static inline int go(Generator *g, const Ship *ship, Ship *enemies, int count, const Class *class) {
  int batteries = ship->batteries[1] + ship->batteries[2] + ship->batteries[3], salvos = 0, kills = 0, dice[3] = {0};
  Ship *targets[3];
  for (int i = 0; i < count && salvos < ship->firecons && salvos < batteries; i++)
    if (enemies[i].boxes > 0) targets[salvos++] = &enemies[i];
  if (!salvos) return -1;
  for (int size = 3; size > 0; size--)
    for (int i = 0; i < ship->batteries[size]; i++) {
      int fewest = 0;
      for (int salvo = 1; salvo < salvos; salvo++) if (dice[salvo] < dice[fewest]) fewest = salvo;
      dice[fewest] += size;
    }
  for (int salvo = 0; salvo < salvos; salvo++) {
    strike(g, dice[salvo], salvo ? 1 : 1 + ship->firecons - salvos, targets[salvo], class);
    kills += targets[salvo]->boxes <= 0;
  }
  return kills;
}

/* 1 when the destroyers win. The battleship has its go after the first of theirs, or on a coin before the last one's. */
static inline int battle(Generator *g) {
  Ship pack[5], big = BATTLESHIP.fresh;
  for (int i = 0; i < 5; i++) pack[i] = DESTROYER.fresh;
  for (int left = 5, fired = 1; fired;) {
    int before_big = left > 1 || die(g, 2) == 1;
    fired = 0;
    for (int i = 0; i <= 5; i++) {
      if (before_big == 0) {
        int kills = go(g, &big, pack, 5, &DESTROYER);
        before_big = -1;
        fired |= kills >= 0;
        if (kills > 0 && (left -= kills) == 0) return 0;
      }
      if (i == 5 || pack[i].boxes <= 0) continue;
      int kills = go(g, &pack[i], &big, 1, &BATTLESHIP);
      if (kills > 0) return 1;
      fired |= kills == 0;
      before_big--;
    }
  }
  return 0;
}

#define MEASURE(roll) \
  if (!strcmp(argv[1], #roll)) for (long long i = 0; i < trials; i++) counts[roll(&g)]++

int main(int argc, char **argv) {
  if (argc < 3) return 2;
  long long trials = atoll(argv[2]), counts[32] = {0};
  Generator g = {0x243f6a8885a308d3, 0x13198a2e03707344, 0xa4093822299f31d0, 0x082efa98ec4e6c89};
  fill_pot();
  clock_t start = clock();
  MEASURE(salvo);
  MEASURE(dirtside);
  MEASURE(torpedoes);
  MEASURE(chits);
  MEASURE(battle);
  double seconds = (double)(clock() - start) / CLOCKS_PER_SEC, mean = 0;
  for (int value = 0; value < 32; value++) mean += (double)value * counts[value] / trials;
  printf("%f %f\n", seconds, mean);
  return 0;
}
