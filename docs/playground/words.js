// The page's own labels. Every sentence about the game comes from the library.

const LABELS = {
  loading: ["Loading Python, about 13 MB…", "Chargement de Python, environ 13 Mo…"],
  slow: ["This is taking a long time.", "Cela prend beaucoup de temps."],
  failed: ["The playground could not start:", "Le jeu n’a pas pu démarrer :"],
  unbundled: [
    "Whoever builds the site needs Node.js, and must run docs/tools/bundle_playground.py first.",
    "Pour construire le site, il faut Node.js et lancer d’abord docs/tools/bundle_playground.py.",
  ],
  retry: ["Try again", "Réessayer"],
  badLink: ["That link is damaged.", "Ce lien est abîmé."],
  badPlayers: ["The link does not say how many play, so three do.", "Le lien ne dit pas combien jouent : vous serez trois."],
  badSave: ["Your stored game is damaged, so here is a new one.", "Votre partie enregistrée est abîmée : en voici une nouvelle."],
  tooMany: [
    "These rules have {cards} cards, which is enough for {most} players but not for {players}. Raise Packs, or lower Players, Hand size or Table size.",
    "Ces règles ont {cards} cartes : assez pour {most} joueurs, mais pas pour {players}. Ajoutez des paquets, ou réduisez le nombre de joueurs ou de cartes par joueur.",
  ],
  tooFew: [
    "These rules do not have enough cards for 2 players. Add cards, or lower Hand size or Table size.",
    "Ces règles n’ont pas assez de cartes pour 2 joueurs. Ajoutez des cartes, ou distribuez-en moins.",
  ],
  replaced: ["Your own rules have been replaced.", "Vos propres règles ont été remplacées."],
  myRules: ["Bring them back", "Les rétablir"],
  back: ["Back to the game you left", "Revenir à la partie quittée"],
  paste: ["Paste a rule file", "Coller un fichier de règles"],
  load: ["Load it", "Le charger"],
  fixed: ["Seed {seed} fixes the deal.", "La graine {seed} fixe la donne."],
  timed: ["You have {seconds} seconds to choose a card.", "Vous avez {seconds} secondes pour choisir une carte."],
  opponents: ["Opponents", "Adversaires"],
  easy: ["Easy", "Faciles"],
  counting: ["Counting", "Compteurs"],
  searching: ["Searching", "Calculateurs"],
  resign: ["Resign", "Abandonner"],
  reallyResign: ["Give this game up?", "Abandonner cette partie ?"],
  chooseHand: ["Now choose a hand card to swap it for.", "Choisissez maintenant une carte de votre main en échange."],
  chooseFaceUp: ["Now choose a face-up card to swap it for.", "Choisissez maintenant une carte visible en échange."],
  stack: ["Stack", "Empiler"],
  stack_face_up: [
    "Before play, you can stack: choose a hand card that matches a face-up card, and press Stack.",
    "Avant de jouer, vous pouvez empiler : choisissez une carte de même valeur qu’une carte visible, puis Empiler.",
  ],
  sequences: [
    "For a sequence, choose cards of ranks that follow each other, and play them together.",
    "Pour une suite, choisissez des cartes dont les valeurs se suivent, et jouez-les ensemble.",
  ],
  joker_as: [
    "Choose a joker, alone or with other cards, and there is a button for each rank that it can stand in for.",
    "Choisissez un joker, seul ou avec d’autres cartes : un bouton apparaît pour chaque valeur qu’il peut remplacer.",
  ],
  preset: ["Preset", "Règles"],
  players: ["Players", "Joueurs"],
  language: ["Language", "Langue"],
  newGame: ["New game", "Nouvelle partie"],
  build: ["Build your table’s rules", "Composer les règles de votre table"],
  houseRules: ["House rules", "Règles maison"],
  settings: ["Settings", "Réglages"],
  powers: ["Powers", "Pouvoirs"],
  rank: ["Rank", "Valeur"],
  share: ["Take these rules with you", "Emporter ces règles"],
  toml: ["Rule file", "Fichier de règles"],
  python: ["Python", "Python"],
  link: ["Link", "Lien"],
  copy: ["Copy", "Copier"],
  copied: ["Copied", "Copié"],
  seed: ["Seed, to repeat a deal", "Graine, pour rejouer une donne"],
  playThese: ["Play with these rules", "Jouer avec ces règles"],
  rules: ["Rules", "Règles du jeu"],
  close: ["Close", "Fermer"],
  quick: ["Bots move at once", "Les robots jouent sans délai"],
  patient: ["Bots wait when I can play out of turn", "Les robots attendent si je peux jouer hors de mon tour"],
  howTo: [
    "Choose from the bright cards, then press a button. Press a dim card to learn why it will not do. The cards that you see in a bot’s hand are those that the whole table has seen. By keyboard, use the arrow keys and Space for cards, and Tab and Enter for buttons.",
    "Choisissez parmi les cartes claires, puis appuyez sur un bouton. Touchez une carte sombre pour savoir pourquoi elle ne convient pas. Les cartes visibles dans la main d’un robot sont celles que toute la table a déjà vues. Au clavier : flèches et Espace pour les cartes, Tab et Entrée pour les boutons.",
  ],
  story: ["What happened", "Ce qui s’est passé"],
  code: ["This game in Python", "Cette partie en Python"],
  you: ["You", "Vous"],
  bot: ["Bot", "Robot"],
  swap: ["Swap", "Échanger"],
  show: ["Lay face up", "Poser face visible"],
  pass: ["Pass", "Laisser passer"],
  hint: ["Hint", "Conseil"],
  stock: ["Stock", "Pioche"],
  pile: ["Pile", "Pile"],
  burned: ["Burned", "Brûlées"],
  hand: ["Hand", "Main"],
  table: ["On the table", "Sur la table"],
  reserve: ["Reserve", "Réserve"],
  hidden: ["Face-down card", "Carte cachée"],
  out: ["out", "a fini"],
  clockwise: ["Clockwise", "Sens horaire"],
  anticlockwise: ["Anticlockwise", "Sens antihoraire"],
};

export let language = "en";

export const word = (key, values) => LABELS[key][language === "fr" ? 1 : 0].replace(/{(\w+)}/g, (_, name) => values[name]);

export function speak(code) {
  language = code === "fr" ? "fr" : "en";
  document.getElementById("pg-all").lang = language;
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = word(each.dataset.word);
}
