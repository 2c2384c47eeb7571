kind: battle
trials: 2000
setup: {red: 3..4 destroyer, blue: battleship}
charts: []
claims: [{says: Four destroyers win, metric: p_red, of: {red: 4 destroyer}, above: 50%}]
