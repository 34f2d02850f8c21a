/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-climate.h"

static const PlCountry countries[PL_N_CLIMATES] = {
  [PL_CLIMATE_CENTRAL_EUROPE] = { 5,
                                  2,
                                  2,
                                  4,
                                  "road",
                                  { { "forest", 1, 11, 16 },
                                    { "heavy-woods", 6, 6, 13 },
                                    { "light-woods", 7, 4, 9 },
                                    { "swamp", 1, 4, 7, TRUE },
                                    { "rough", 1, 4, 7 } } },
  [PL_CLIMATE_PLAIN] = { 2,
                         1,
                         1,
                         3,
                         "road",
                         { { "heavy-woods", 1, 5, 9 },
                           { "light-woods", 6, 3, 7 },
                           { "swamp", 2, 4, 9, TRUE } } },
  [PL_CLIMATE_DESERT] = { 4,
                          3,
                          1,
                          2,
                          "path",
                          { { "sand", 4, 9, 18 },
                            { "rough", 6, 5, 12 },
                            { "light-woods", 1, 2, 4, TRUE } } },
};

/* A name is one word from each of two lists. */
static const char *const village_words[PL_N_CLIMATES][2] = {
  [PL_CLIMATE_CENTRAL_EUROPE] = { "Eschen,Linden,Falken,Birken,Mühl,Rothen,Hasel,Erlen,Stein,Weiden,Sonn,Tannen",
                                  "dorf,heim,feld,hausen,reuth,rode,brunn" },
  [PL_CLIMATE_PLAIN] = { "Wester,Oster,Heid,Moor,Lang,Sand,Roggen,Wiesen,Eich,Norder",
                         "stedt,horst,büttel,wedel,hagen,beck" },
  [PL_CLIMATE_DESERT] = { "Bir ,Ain ,Qasr ,Umm ,Khan ",
                          "Hamra,Safra,Nakhl,Rimal,Hajar,Ghazal,Milh" },
};

static const char *const stream_words[PL_N_CLIMATES][2] = {
  [PL_CLIMATE_CENTRAL_EUROPE] = { "Schwarz,Forellen,Otter,Kalten,Auer,Silber", "bach" },
  [PL_CLIMATE_PLAIN] = { "Schwarze ,Alte ,Kleine ,Faule ", "Aue,Beeke,Riede" },
  [PL_CLIMATE_DESERT] = { "Wadi ", "Abyad,Aswad,Tawil,Yabis,Kabir" },
};

const PlCountry *
pl_climate_country (PlClimate climate)
{
  return &countries[climate];
}

static char *
make_name (const char *const words[2], GRand *chance)
{
  GString *name = g_string_new (NULL);

  for (int i = 0; i < 2; i++)
    {
      g_auto (GStrv) choices = g_strsplit (words[i], ",", -1);

      g_string_append (name, choices[g_rand_int_range (chance, 0, (int) g_strv_length (choices))]);
    }

  return g_string_free (name, FALSE);
}

char *
pl_climate_name_village (PlClimate climate, GRand *chance)
{
  return make_name (village_words[climate], chance);
}

char *
pl_climate_name_stream (PlClimate climate, GRand *chance)
{
  return make_name (stream_words[climate], chance);
}
