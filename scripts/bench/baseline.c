/* The scalar C baseline: xoshiro256++, one unbiased draw a die, and a histogram of the result.
   Usage: baseline salvo|dirtside|chits|torpedoes TRIALS. Prints CPU seconds and the mean result. */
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
  double seconds = (double)(clock() - start) / CLOCKS_PER_SEC, mean = 0;
  for (int value = 0; value < 32; value++) mean += (double)value * counts[value] / trials;
  printf("%f %f\n", seconds, mean);
  return 0;
}
