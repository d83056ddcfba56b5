import type { Meta, StoryObj } from '@storybook/react-vite';
import { Moral } from '../../../src/ui/result/Moral';

const meta = { component: Moral } satisfies Meta<typeof Moral>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ForALoss: Story = { args: { level: undefined, loss: 'doesNotStop' } };
