// In a module of its own, as the bundler would hoist it above the styles that the areas refine.
import.meta.glob("./areas/*.css", { eager: true });
