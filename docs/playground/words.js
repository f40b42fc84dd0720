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
  badLink: ["That link is damaged, so here is a new game.", "Ce lien est abîmé : voici une nouvelle partie."],
  badSave: ["Your stored game is damaged, so here is a new one.", "Votre partie enregistrée est abîmée : en voici une nouvelle."],
  tooMany: ["These rules do not have enough cards for so many players.", "Avec ces règles, il n’y a pas assez de cartes pour autant de joueurs."],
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
  pass: ["Let it go", "Laisser passer"],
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

export const word = (key) => LABELS[key][language === "fr" ? 1 : 0];

export function speak(code) {
  language = code === "fr" ? "fr" : "en";
  document.getElementById("pg-all").lang = language;
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = word(each.dataset.word);
}
