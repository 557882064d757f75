mod check;
mod export;
mod recipe;
mod shapes;
